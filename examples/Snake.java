// A beginner's growing snake: == on strings, a turn list that starts again, an unguarded first turn and recursion.
package practice;

import java.util.HashSet;
import java.util.Scanner;

public class Snake {
    static int[] dx = {1, 0, -1, 0};
    static int[] dy = {0, 1, 0, -1};
    static int size;
    static int[] times;
    static String[] sides;
    static HashSet<String> visited = new HashSet<>();

    static long move(int x, int y, int dir, int turn, int left) {
        visited.add(x + "," + y);
        int nx = x + dx[dir];
        int ny = y + dy[dir];
        if (nx < -size || nx > size || ny < -size || ny > size)
            return 1;
        if (visited.contains(nx + "," + ny))
            return 1;
        left--;
        if (left == 0) {
            if (sides[turn] == "L")
                dir = (dir + 1) % 4;
            else
                dir = (dir + 3) % 4;
            turn = (turn + 1) % times.length;
            left = times[turn];
        }
        return 1 + move(nx, ny, dir, turn, left);
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        size = sc.nextInt();
        int n = sc.nextInt();
        times = new int[n];
        sides = new String[n];
        for (int i = 0; i < n; i++) {
            times[i] = sc.nextInt();
            sides[i] = sc.next();
        }
        System.out.println(move(0, 0, 0, 0, times[0]));
    }
}
