// A branch per heading and a box that is widened after every letter, with a switch for each mistake.
import java.util.Arrays;
import java.util.List;
import java.util.Scanner;

public class Switches {
    static final List<String> ON = Arrays.asList("@MISTAKES@".split(","));
    static final boolean START_LEFT_OUT = ON.contains("start-left-out");
    static final boolean MAXIMA_ONLY = ON.contains("maxima-only");
    static final boolean END_POINT_ONLY = ON.contains("end-point-only");
    static final boolean COUNTS_CELLS = ON.contains("counts-cells");
    static final boolean BACK_TURNS_AROUND = ON.contains("back-turns-around");
    static final boolean BOX_CARRIES_OVER = ON.contains("box-carries-over");
    static final boolean POSITION_CARRIES_OVER = ON.contains("position-carries-over");

    static int x;
    static int y;
    static int left;
    static int right;
    static int bottom;
    static int top;

    static void resetBox() {
        int far = START_LEFT_OUT ? 1000 : 0;
        left = far;
        right = -far;
        bottom = far;
        top = -far;
    }

    static void widenBox() {
        left = Math.min(left, x);
        right = Math.max(right, x);
        bottom = Math.min(bottom, y);
        top = Math.max(top, y);
    }

    static void move(int degrees, int distance) {
        if (degrees == 0)
            y += distance;
        else if (degrees == 90)
            x += distance;
        else if (degrees == 180)
            y -= distance;
        else
            x -= distance;
    }

    static int area(String program) {
        if (!POSITION_CARRIES_OVER) {
            x = 0;
            y = 0;
        }
        int degrees = 0;
        for (char letter : program.toCharArray()) {
            if (letter == 'L')
                degrees = (degrees + 270) % 360;
            else if (letter == 'R')
                degrees = (degrees + 90) % 360;
            else if (letter == 'F')
                move(degrees, 1);
            else if (BACK_TURNS_AROUND) {
                degrees = (degrees + 180) % 360;
                move(degrees, 1);
            } else
                move(degrees, -1);
            if (!END_POINT_ONLY)
                widenBox();
        }
        widenBox();
        int extra = COUNTS_CELLS ? 1 : 0;
        if (MAXIMA_ONLY)
            return (right + extra) * (top + extra);
        return (right - left + extra) * (top - bottom + extra);
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int count = in.nextInt();
        StringBuilder out = new StringBuilder();
        resetBox();
        for (int test = 0; test < count; test++) {
            out.append(area(in.next())).append("\n");
            if (!BOX_CARRIES_OVER)
                resetBox();
        }
        System.out.print(out);
    }
}
