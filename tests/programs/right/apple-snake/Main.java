// Cells are single numbers, and the body is a set that remembers its order.
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Scanner;
import java.util.Set;

public class Main {
    static final int WIDTH = 128;
    static final int[] STEP = {1, WIDTH, -1, -WIDTH};

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int size = in.nextInt();
        Set<Integer> apples = new HashSet<>();
        for (int left = in.nextInt(); left > 0; left--) {
            int row = in.nextInt();
            int column = in.nextInt();
            apples.add(row * WIDTH + column);
        }
        Map<Integer, Integer> turns = new HashMap<>();
        for (int left = in.nextInt(); left > 0; left--) {
            int due = in.nextInt();
            turns.put(due, in.next().equals("D") ? 1 : 3);
        }
        int head = WIDTH + 1;
        Set<Integer> body = new LinkedHashSet<>();
        body.add(head);
        int heading = 0;
        int second = 0;
        while (true) {
            second++;
            head += STEP[heading];
            int row = head / WIDTH;
            int column = head % WIDTH;
            if (row < 1 || row > size || column < 1 || column > size || !body.add(head))
                break;
            if (!apples.remove(head))
                body.remove(body.iterator().next());
            heading = (heading + turns.getOrDefault(second, 0)) % 4;
        }
        System.out.println(second);
    }
}
