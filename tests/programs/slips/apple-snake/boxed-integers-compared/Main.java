// Line 30 compares two Integer objects with ==, so turns after second 127 never happen.
import java.util.*;

public class Main {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt();
        Set<Integer> apples = new HashSet<>();
        for (int k = sc.nextInt(); k > 0; k--) {
            apples.add(sc.nextInt() * 1000 + sc.nextInt());
        }
        Queue<Integer> times = new LinkedList<>();
        Queue<String> sides = new LinkedList<>();
        for (int l = sc.nextInt(); l > 0; l--) {
            times.add(sc.nextInt());
            sides.add(sc.next());
        }
        int[] jump = {1, 1000, -1, -1000};
        LinkedList<Integer> snake = new LinkedList<>();
        snake.add(1001);
        Integer clock = 0;
        int d = 0;
        while (true) {
            clock++;
            int next = snake.getLast() + jump[d];
            int row = next / 1000, col = next % 1000;
            if (row < 1 || row > n || col < 1 || col > n || snake.contains(next)) break;
            snake.addLast(next);
            if (!apples.remove(next)) snake.removeFirst();
            if (times.peek() == clock) {
                times.poll();
                d = sides.poll().equals("D") ? (d + 1) % 4 : (d + 3) % 4;
            }
        }
        System.out.println(clock);
    }
}
