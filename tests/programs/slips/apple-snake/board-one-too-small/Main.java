// Line 6 makes the 1-based apple table one column too narrow, so touching the last column of the largest board crashes.
import java.io.*;
import java.util.*;

public class Main {
    static boolean[][] apple = new boolean[101][100];
    static boolean[][] body = new boolean[101][101];
    static HashMap<Integer, Character> turns = new HashMap<>();
    static int N;

    static int game() {
        int[] dx = {-1, 0, 1, 0};
        int[] dy = {0, 1, 0, -1};
        Deque<int[]> dq = new ArrayDeque<>();
        dq.offerFirst(new int[] {1, 1});
        body[1][1] = true;
        int dir = 1;
        for (int time = 1; ; time++) {
            int x = dq.peekFirst()[0] + dx[dir];
            int y = dq.peekFirst()[1] + dy[dir];
            if (x <= 0 || y <= 0 || x > N || y > N || body[x][y]) return time;
            dq.offerFirst(new int[] {x, y});
            body[x][y] = true;
            if (apple[x][y]) {
                apple[x][y] = false;
            } else {
                int[] tail = dq.pollLast();
                body[tail[0]][tail[1]] = false;
            }
            if (turns.containsKey(time)) dir = (dir + (turns.get(time) == 'L' ? 3 : 1)) % 4;
        }
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        N = Integer.parseInt(br.readLine().trim());
        int K = Integer.parseInt(br.readLine().trim());
        for (int i = 0; i < K; i++) {
            String[] s = br.readLine().split(" ");
            apple[Integer.parseInt(s[0])][Integer.parseInt(s[1])] = true;
        }
        int L = Integer.parseInt(br.readLine().trim());
        for (int i = 0; i < L; i++) {
            String[] s = br.readLine().split(" ");
            turns.put(Integer.parseInt(s[0]), s[1].charAt(0));
        }
        System.out.println(game());
    }
}
