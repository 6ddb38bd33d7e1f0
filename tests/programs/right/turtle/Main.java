// Keeps the farthest reach towards each of the four compass points.
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;

public class Main {
    static int area(String program) {
        int[] progress = new int[4];
        int[] reach = new int[4];
        int heading = 0;
        for (char letter : program.toCharArray()) {
            if (letter == 'L')
                heading = (heading + 3) % 4;
            else if (letter == 'R')
                heading = (heading + 1) % 4;
            else {
                int way = letter == 'F' ? heading : (heading + 2) % 4;
                progress[way]++;
                progress[(way + 2) % 4]--;
                reach[way] = Math.max(reach[way], progress[way]);
            }
        }
        return (reach[0] + reach[2]) * (reach[1] + reach[3]);
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        int count = Integer.parseInt(in.readLine().trim());
        StringBuilder out = new StringBuilder();
        for (int test = 0; test < count; test++)
            out.append(area(in.readLine().trim())).append("\n");
        System.out.print(out);
    }
}
