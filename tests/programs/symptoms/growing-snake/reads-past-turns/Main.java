// Reads turns until the snake dies, even when none is left.
import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;

public class Main {
    static final int[] DX = {1, 0, -1, 0};
    static final int[] DY = {0, 1, 0, -1};
    static final List<long[]> legs = new ArrayList<>();
    static long limit;

    static long clamp(long value, long a, long b) {
        return Math.max(Math.min(a, b), Math.min(Math.max(a, b), value));
    }

    static long stepsToDeath(long x, long y, int heading) {
        long best = limit + 1 - x * DX[heading] - y * DY[heading];
        for (long[] leg : legs) {
            long dx = clamp(x, leg[0], leg[2]) - x;
            long dy = clamp(y, leg[1], leg[3]) - y;
            if (Long.signum(dx) == DX[heading] && Long.signum(dy) == DY[heading])
                best = Math.min(best, Math.abs(dx + dy));
        }
        return best;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        limit = in.nextLong();
        in.nextInt();
        long x = 0;
        long y = 0;
        long elapsed = 0;
        int heading = 0;
        while (true) {
            long length = in.nextLong();
            String side = in.next();
            if (stepsToDeath(x, y, heading) <= length)
                break;
            long endX = x + DX[heading] * length;
            long endY = y + DY[heading] * length;
            legs.add(new long[] {x, y, endX, endY});
            x = endX;
            y = endY;
            elapsed += length;
            heading = (heading + (side.equals("L") ? 1 : 3)) % 4;
        }
        System.out.println(elapsed + stepsToDeath(x, y, heading));
    }
}
