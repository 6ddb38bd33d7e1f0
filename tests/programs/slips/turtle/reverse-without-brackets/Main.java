// Line 24 lacks brackets around dir + 2, so a backward step facing south or west indexes past the table.
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;

public class Main {
    static int[] dr = {-1, 0, 1, 0};
    static int[] dc = {0, 1, 0, -1};

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringBuilder sb = new StringBuilder();
        int T = Integer.parseInt(br.readLine().trim());
        for (int t = 0; t < T; t++) {
            int r = 0, c = 0, dir = 0;
            int minR = 0, maxR = 0, minC = 0, maxC = 0;
            for (char ch : br.readLine().trim().toCharArray()) {
                if (ch == 'L') {
                    dir = (dir + 3) % 4;
                } else if (ch == 'R') {
                    dir = (dir + 1) % 4;
                } else {
                    int go = dir;
                    if (ch == 'B') go = dir + 2 % 4;
                    r += dr[go];
                    c += dc[go];
                    minR = Math.min(minR, r);
                    maxR = Math.max(maxR, r);
                    minC = Math.min(minC, c);
                    maxC = Math.max(maxC, c);
                }
            }
            sb.append((maxR - minR) * (maxC - minC)).append("\n");
        }
        System.out.print(sb);
    }
}
