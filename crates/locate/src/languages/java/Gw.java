/** Run-time support for an instrumented program. See ../../trace/log.rs for the format. */
final class Gw {
    private static final int[] LOGGED = new int[8192];
    private static int seen;
    private static int number = -1;
    private static long fuel;

    private Gw() {}

    private static void log(int site, char tag, Object value) {
        if (++seen > 2000000) throw new Error();
        if (LOGGED[site]++ >= 1500) return;
        StringBuilder line = new StringBuilder("\n@gw ").append(site).append(' ');
        System.err.print(line.append(tag).append(value).append('\n').toString());
    }

    static boolean see(int site, boolean value) { log(site, 'b', value ? 1 : 0); return value; }
    static byte see(int site, byte value) { log(site, 'i', value); return value; }
    static short see(int site, short value) { log(site, 'i', value); return value; }
    static char see(int site, char value) { log(site, 'c', (int) value); return value; }
    static int see(int site, int value) { log(site, 'i', value); return value; }
    static long see(int site, long value) { log(site, 'i', value); return value; }
    static float see(int site, float value) { log(site, '?', 0); return value; }
    static double see(int site, double value) { log(site, 'i', (long) value); return value; }

    static <T> T see(int site, T value) {
        if (value instanceof Number) log(site, 'i', ((Number) value).longValue());
        else if (value instanceof Boolean) log(site, 'b', (Boolean) value ? 1 : 0);
        else if (value instanceof Character) log(site, 'c', (int) (Character) value);
        else if (value instanceof java.util.Collection) log(site, 'n', ((java.util.Collection<?>) value).size());
        else if (value instanceof Enum || value instanceof String && ((String) value).length() < 9) log(site, 't', value);
        else log(site, '?', 0);
        return value;
    }

    static int variant() {
        if (number < 0) {
            try (java.io.BufferedReader file = new java.io.BufferedReader(new java.io.FileReader("gridwalk-attachment"))) {
                fuel = Long.parseLong(file.readLine());
                number = Integer.parseInt(file.readLine());
            } catch (java.io.IOException error) {
                throw new Error(error);
            }
        }
        return number;
    }

    static void tick() {
        variant();
        if (--fuel < 0) throw new Error();
    }
}
