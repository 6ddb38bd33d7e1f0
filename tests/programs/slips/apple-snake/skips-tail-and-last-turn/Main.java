// Line 10 starts at 1 and so never checks the tail, and line 46 never reaches the last turn.
import java.util.ArrayList;
import java.util.Scanner;

public class Main {
    static ArrayList<Integer> rows = new ArrayList<>();
    static ArrayList<Integer> cols = new ArrayList<>();

    static boolean bites(int r, int c) {
        for (int i = 1; i < rows.size(); i++) {
            if (rows.get(i) == r && cols.get(i) == c) return true;
        }
        return false;
    }

    public static void main(String[] args) {
        Scanner scan = new Scanner(System.in);
        int size = scan.nextInt();
        int[][] fruit = new int[size + 1][size + 1];
        int fruitCount = scan.nextInt();
        for (int i = 0; i < fruitCount; i++) fruit[scan.nextInt()][scan.nextInt()] = 1;
        int turnCount = scan.nextInt();
        int[] at = new int[turnCount];
        boolean[] left = new boolean[turnCount];
        for (int i = 0; i < turnCount; i++) {
            at[i] = scan.nextInt();
            left[i] = scan.next().equals("L");
        }
        int r = 1, c = 1, degree = 90, seconds = 0, index = 0;
        rows.add(r);
        cols.add(c);
        while (true) {
            seconds++;
            if (degree == 0) r--;
            else if (degree == 90) c++;
            else if (degree == 180) r++;
            else c--;
            if (r == 0 || c == 0 || r > size || c > size || bites(r, c)) break;
            rows.add(r);
            cols.add(c);
            if (fruit[r][c] == 0) {
                rows.remove(0);
                cols.remove(0);
            }
            fruit[r][c] = 0;
            if (index < turnCount - 1 && at[index] == seconds) {
                degree = (degree + (left[index] ? 270 : 90)) % 360;
                index++;
            }
        }
        System.out.println(seconds);
    }
}
