package gridwalk;

import java.io.*;
import java.nio.charset.StandardCharsets;
import javax.tools.JavaCompiler;
import javax.tools.ToolProvider;

/**
 * A resident javac, which is a warm worker: see ../../warden/warm.rs. A case's input is the
 * compiler's arguments, one on each line.
 */
public final class Compiler {
    /** A higher status says that javac itself failed. */
    private static final int REFUSED = 1;

    public static void main(String[] unused) throws IOException {
        JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
        try (BufferedReader orders = new BufferedReader(new FileReader(System.getenv("GRIDWALK_ORDERS")));
                OutputStream replies = new FileOutputStream(System.getenv("GRIDWALK_REPLIES"))) {
            String reply = "ready";
            while (true) {
                replies.write((reply + "\n").getBytes(StandardCharsets.UTF_8));
                if (orders.readLine() == null) return;
                String input = new String(System.in.readAllBytes(), StandardCharsets.UTF_8);
                String[] arguments = input.lines().filter(it -> !it.startsWith("-J")).toArray(String[]::new);
                int status = javac.run(null, null, null, arguments);
                reply = status <= REFUSED ? status + " 0 0" : "spoiled";
            }
        }
    }
}
