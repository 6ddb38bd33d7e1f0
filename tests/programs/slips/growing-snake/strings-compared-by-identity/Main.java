// Line 48 compares strings with ==, so every turn is taken as a left turn.
import java.io.*;
import java.util.*;

public class Main {
    static class Body {
        long left, right, down, up;

        Body(long x, long y, long x2, long y2) {
            left = Math.min(x, x2);
            right = Math.max(x, x2);
            down = Math.min(y, y2);
            up = Math.max(y, y2);
        }

        long reach(long x, long y, int dx, int dy) {
            if (dx != 0 && down <= y && y <= up) return dx > 0 ? left - x : x - right;
            if (dy != 0 && left <= x && x <= right) return dy > 0 ? down - y : y - up;
            return -1;
        }
    }

    public static void main(String[] args) throws Exception {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        long size = Long.parseLong(br.readLine().trim());
        int n = Integer.parseInt(br.readLine().trim());
        List<Body> bodies = new ArrayList<>();
        long x = 0, y = 0, total = 0;
        int dx = 1, dy = 0;
        while (true) {
            StringTokenizer st = new StringTokenizer(n-- > 0 ? br.readLine() : "2000000000 L");
            long t = Long.parseLong(st.nextToken());
            String turn = st.nextToken();
            long min = size + 1 - dx * x - dy * y;
            for (Body b : bodies) {
                long r = b.reach(x, y, dx, dy);
                if (r > 0 && r < min) min = r;
            }
            if (min <= t) {
                System.out.println(total + min);
                return;
            }
            bodies.add(new Body(x, y, x + dx * t, y + dy * t));
            x += dx * t;
            y += dy * t;
            total += t;
            int tmp = dx;
            if (turn == "R") {
                dx = dy;
                dy = -tmp;
            } else {
                dx = -dy;
                dy = tmp;
            }
        }
    }
}
