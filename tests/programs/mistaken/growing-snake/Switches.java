// A branch per heading over legs that both own their shared corner, with a switch for each mistake.
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Scanner;

public class Switches {
    static final List<String> ON = Arrays.asList("@MISTAKES@".split(","));
    static final boolean STOPS_AFTER_LAST_TURN = ON.contains("stops-after-last-turn");
    static final boolean REPEATS_TURNS = ON.contains("repeats-turns");
    static final boolean LAST_RUN_IGNORES_BODY = ON.contains("last-run-ignores-body");
    static final boolean LAST_RUN_TOO_SHORT = ON.contains("last-run-too-short");
    static final boolean WALL_ONE_EARLY = ON.contains("wall-one-early");
    static final boolean WALL_BEFORE_BODY = ON.contains("wall-before-body");
    static final boolean START_CELL_FREE = ON.contains("start-cell-free");
    static final boolean MISSES_SAME_LINE = ON.contains("misses-same-line");
    static final boolean OLDEST_HIT = ON.contains("oldest-hit");
    static final boolean ONE_WAY_TURNS = ON.contains("one-way-turns");
    static final boolean OVERFLOW_32 = ON.contains("overflow-32");
    static final boolean ONE_SECOND_SHORT = ON.contains("one-second-short");

    static final int EAST = 0;
    static final int NORTH = 1;
    static final int WEST = 2;
    static final int SOUTH = 3;

    static class Leg {
        long left;
        long right;
        long bottom;
        long top;
        int heading;
    }

    static final List<Leg> legs = new ArrayList<>();
    static long limit;
    static long x;
    static long y;
    static long elapsed;
    static int heading = EAST;

    static long stepsToWall() {
        long wall = WALL_ONE_EARLY ? limit : limit + 1;
        if (heading == EAST)
            return wall - x;
        else if (heading == NORTH)
            return wall - y;
        else if (heading == WEST)
            return wall + x;
        return wall + y;
    }

    // Positive only when the leg lies straight ahead.
    static long stepsTo(Leg leg) {
        boolean inRow = leg.bottom <= y && y <= leg.top;
        boolean inColumn = leg.left <= x && x <= leg.right;
        if (heading == EAST)
            return inRow ? leg.left - x : 0;
        else if (heading == NORTH)
            return inColumn ? leg.bottom - y : 0;
        else if (heading == WEST)
            return inRow ? x - leg.right : 0;
        return inColumn ? y - leg.top : 0;
    }

    static long stepsToDeath(long length, boolean mindBody) {
        long best = stepsToWall();
        if (!mindBody || (WALL_BEFORE_BODY && best <= length))
            return best;
        for (Leg leg : legs) {
            if (MISSES_SAME_LINE && leg.heading % 2 == heading % 2)
                continue;
            long steps = stepsTo(leg);
            if (steps > 0 && steps <= length) {
                if (OLDEST_HIT)
                    return steps;
                best = Math.min(best, steps);
            }
        }
        return best;
    }

    static void advance(long length) {
        Leg leg = new Leg();
        leg.left = x;
        leg.right = x;
        leg.bottom = y;
        leg.top = y;
        leg.heading = heading;
        if (heading == EAST) {
            x += length;
            leg.right = x;
        } else if (heading == NORTH) {
            y += length;
            leg.top = y;
        } else if (heading == WEST) {
            x -= length;
            leg.left = x;
        } else {
            y -= length;
            leg.bottom = y;
        }
        if (START_CELL_FREE && legs.isEmpty())
            leg.left = 1;
        legs.add(leg);
        elapsed += length;
    }

    static long play(long[] lengths, String[] sides) {
        int shortfall = ONE_SECOND_SHORT ? 1 : 0;
        int next = 0;
        while (next < lengths.length) {
            long death = stepsToDeath(lengths[next], true);
            if (death <= lengths[next])
                return elapsed + death - shortfall;
            advance(lengths[next]);
            boolean left = ONE_WAY_TURNS ? sides[next] == "L" : sides[next].equals("L");
            heading = (heading + (left ? 1 : 3)) % 4;
            next = REPEATS_TURNS ? (next + 1) % lengths.length : next + 1;
        }
        if (STOPS_AFTER_LAST_TURN)
            return elapsed;
        long length = LAST_RUN_TOO_SHORT ? 2 * limit : Integer.MAX_VALUE;
        return elapsed + Math.min(length, stepsToDeath(length, !LAST_RUN_IGNORES_BODY)) - shortfall;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        limit = in.nextLong();
        int count = in.nextInt();
        long[] lengths = new long[count];
        String[] sides = new String[count];
        for (int i = 0; i < count; i++) {
            lengths[i] = in.nextLong();
            sides[i] = in.next();
        }
        long answer = play(lengths, sides);
        System.out.println(OVERFLOW_32 ? (int)answer : answer);
    }
}
