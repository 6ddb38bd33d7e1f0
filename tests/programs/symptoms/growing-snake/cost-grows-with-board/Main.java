// Allocates the whole board, so it runs out of memory as L grows.
import java.util.Scanner;

public class Main {
    static final int[] DX = {1, 0, -1, 0};
    static final int[] DY = {0, 1, 0, -1};

    static long play(Scanner in) {
        int limit = in.nextInt();
        int turns = in.nextInt();
        int width = 2 * limit + 1;
        boolean[][] body = new boolean[width][width];
        int x = limit;
        int y = limit;
        int heading = 0;
        long second = 0;
        for (int i = 0; i <= turns; i++) {
            int length = i < turns ? in.nextInt() : width;
            for (int step = 0; step < length; step++) {
                body[x][y] = true;
                x += DX[heading];
                y += DY[heading];
                second++;
                if (x < 0 || x >= width || y < 0 || y >= width || body[x][y])
                    return second;
            }
            heading = (heading + (in.next().equals("L") ? 1 : 3)) % 4;
        }
        return second;
    }

    public static void main(String[] args) {
        System.out.println(play(new Scanner(System.in)));
    }
}
