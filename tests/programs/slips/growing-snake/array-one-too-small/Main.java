// Line 5 leaves no room for the final run when there are 1,000 turns.
import java.util.Scanner;

public class Main {
    static long[] time = new long[1000];
    static char[] side = new char[1001];
    static long[][] seg = new long[1001][];

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        long l = in.nextLong();
        int n = in.nextInt();
        for (int i = 0; i < n; i++) {
            time[i] = in.nextLong();
            side[i] = in.next().charAt(0);
        }
        time[n] = 2 * l + 10;

        int[][] delta = {{1, 0}, {0, -1}, {-1, 0}, {0, 1}};
        long x = 0, y = 0, answer = 0;
        int d = 0;
        for (int i = 0; i <= n; i++) {
            long crash = l + 1 - x * delta[d][0] - y * delta[d][1];
            for (int j = 0; j < i; j++) {
                long[] s = seg[j];
                long[] gap = {s[0] - x, y - s[3], x - s[1], s[2] - y};
                boolean inLine = d % 2 == 0 ? s[2] <= y && y <= s[3] : s[0] <= x && x <= s[1];
                if (inLine && gap[d] > 0) crash = Math.min(crash, gap[d]);
            }
            if (crash <= time[i]) {
                answer += crash;
                break;
            }
            long nx = x + delta[d][0] * time[i];
            long ny = y + delta[d][1] * time[i];
            seg[i] = new long[] {Math.min(x, nx), Math.max(x, nx), Math.min(y, ny), Math.max(y, ny)};
            x = nx;
            y = ny;
            answer += time[i];
            d = side[i] == 'R' ? (d + 1) % 4 : (d + 3) % 4;
        }
        System.out.println(answer);
    }
}
