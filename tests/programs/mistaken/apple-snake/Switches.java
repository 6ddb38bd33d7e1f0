// A board and a queue, played turn by turn with a separate last run, with a switch for each mistake.
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.List;
import java.util.Queue;
import java.util.Scanner;

public class Switches {
    static final List<String> ON = Arrays.asList("@MISTAKES@".split(","));
    static final boolean APPLE_STAYS = ON.contains("apple-stays");
    static final boolean TAIL_LEAVES_FIRST = ON.contains("tail-leaves-first");
    static final boolean START_CELL_FREE = ON.contains("start-cell-free");
    static final boolean TIMES_AS_GAPS = ON.contains("times-as-gaps");
    static final boolean TURN_BEFORE_MOVE = ON.contains("turn-before-move");
    static final boolean STOPS_AFTER_LAST_TURN = ON.contains("stops-after-last-turn");
    static final boolean LAST_RUN_IGNORES_BODY = ON.contains("last-run-ignores-body");
    static final boolean ROWS_COLUMNS_SWAPPED = ON.contains("rows-columns-swapped");
    static final boolean APPLES_ZERO_BASED = ON.contains("apples-zero-based");
    static final boolean LEFT_RIGHT_SWAPPED = ON.contains("left-right-swapped");
    static final boolean ONE_WAY_TURNS = ON.contains("one-way-turns");
    static final boolean ONE_SECOND_SHORT = ON.contains("one-second-short");
    static final boolean TAIL_STAYS = ON.contains("tail-stays");
    static final boolean NEVER_GROWS = ON.contains("never-grows");
    static final boolean WALL_ONE_EARLY = ON.contains("wall-one-early");
    static final boolean WALL_ONE_LATE = ON.contains("wall-one-late");
    static final boolean APPLE_SKIPS_TURN = ON.contains("apple-skips-turn");

    static final int[] DR = {-1, 0, 1, 0};
    static final int[] DC = {0, 1, 0, -1};
    static final boolean[][] apple = new boolean[101][101];
    static final boolean[][] body = new boolean[101][101];
    static final Queue<int[]> snake = new ArrayDeque<>();
    static int size;
    static int row;
    static int column;
    static int heading = 1;
    static int second;
    static boolean eats;

    static void dropTail() {
        int[] tail = snake.remove();
        if (!TAIL_STAYS)
            body[tail[0]][tail[1]] = false;
    }

    static boolean step(boolean mindBody) {
        second++;
        row += DR[heading];
        column += DC[heading];
        boolean pastBottom = WALL_ONE_EARLY ? row >= size - 1 : row >= size;
        boolean pastRight = WALL_ONE_LATE ? column > size : column >= size;
        if (row < 0 || pastBottom || column < 0 || pastRight)
            return false;
        eats = apple[row][column];
        boolean grows = eats && !NEVER_GROWS;
        if (TAIL_LEAVES_FIRST && !grows)
            dropTail();
        if (mindBody && body[row][column])
            return false;
        if (!TAIL_LEAVES_FIRST && !grows)
            dropTail();
        if (!APPLE_STAYS)
            apple[row][column] = false;
        body[row][column] = true;
        snake.add(new int[] {row, column});
        return true;
    }

    static int play(Scanner in) {
        int shortfall = ONE_SECOND_SHORT ? 1 : 0;
        snake.add(new int[] {0, 0});
        body[0][0] = !START_CELL_FREE;
        int due = 0;
        for (int turns = in.nextInt(); turns > 0; turns--) {
            due = TIMES_AS_GAPS ? due + in.nextInt() : in.nextInt();
            String side = in.next();
            int until = TURN_BEFORE_MOVE ? due - 1 : due;
            while (second < until) {
                if (!step(true))
                    return second - shortfall;
            }
            if (APPLE_SKIPS_TURN && eats)
                continue;
            boolean left = ONE_WAY_TURNS ? side == "L" : side.equals("L");
            heading = (heading + (left != LEFT_RIGHT_SWAPPED ? 3 : 1)) % 4;
        }
        if (STOPS_AFTER_LAST_TURN)
            return second;
        boolean alive = true;
        while (alive)
            alive = step(!LAST_RUN_IGNORES_BODY);
        return second - shortfall;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        size = in.nextInt();
        int base = APPLES_ZERO_BASED ? 0 : 1;
        for (int apples = in.nextInt(); apples > 0; apples--) {
            int a = in.nextInt() - base;
            int b = in.nextInt() - base;
            if (ROWS_COLUMNS_SWAPPED)
                apple[b][a] = true;
            else
                apple[a][b] = true;
        }
        System.out.println(play(in));
    }
}
