// Line 23 stores the moving point itself instead of a copy, so the start is lost from the path.
import java.util.ArrayList;
import java.util.Scanner;

public class Main {
    static class Point {
        int x, y;

        Point(int x, int y) {
            this.x = x;
            this.y = y;
        }
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int count = sc.nextInt();
        while (count-- > 0) {
            String program = sc.next();
            ArrayList<Point> path = new ArrayList<>();
            Point now = new Point(0, 0);
            Point face = new Point(0, 1);
            path.add(now);
            for (int i = 0; i < program.length(); i++) {
                switch (program.charAt(i)) {
                    case 'L':
                        face = new Point(-face.y, face.x);
                        break;
                    case 'R':
                        face = new Point(face.y, -face.x);
                        break;
                    case 'F':
                        now.x += face.x;
                        now.y += face.y;
                        path.add(new Point(now.x, now.y));
                        break;
                    default:
                        now.x -= face.x;
                        now.y -= face.y;
                        path.add(new Point(now.x, now.y));
                }
            }
            Point low = new Point(1000, 1000);
            Point high = new Point(-1000, -1000);
            for (Point p : path) {
                low = new Point(Math.min(low.x, p.x), Math.min(low.y, p.y));
                high = new Point(Math.max(high.x, p.x), Math.max(high.y, p.y));
            }
            System.out.println((high.x - low.x) * (high.y - low.y));
        }
    }
}
