/** Run-time support for an instrumented program. See ../../trace/log.rs for the format. */
final class Gw {
    private static final String ATTACHMENT = "gridwalk-attachment";
    private static final int[] SEEN = new int[8192];
    /** The attachment's numbers. Without one, no event is forced. */
    private static final long[] ORDER = order();
    private static final boolean IS_TIMED = new java.io.File(ATTACHMENT).exists() && ORDER[1] < 0;
    private static long fuel = ORDER[0];
    private static int lastSite = -1;
    private static long lastTime;

    private Gw() {}

    private static long[] order() {
        long[] numbers = {2000000, -1, 0, 0};
        if (!new java.io.File(ATTACHMENT).exists()) return numbers;
        try (java.io.BufferedReader file = new java.io.BufferedReader(new java.io.FileReader(ATTACHMENT))) {
            int count = 0;
            for (String line; (line = file.readLine()) != null; ) numbers[count++] = Long.parseLong(line);
        } catch (java.io.IOException error) {
            throw new Error(error);
        }
        return numbers;
    }

    static int variant() {
        return (int) ORDER[1];
    }

    static boolean tick() {
        if (--fuel < 0) throw new Error();
        return true;
    }

    private static void log(int site, char tag, Object value) {
        long gap = lastSite < 0 ? 0 : System.nanoTime() - lastTime;
        if (gap > 20000) write("\n@gw-slow ", lastSite, SEEN[lastSite] + " ", gap);
        tick();
        if (++SEEN[site] <= 1500 && ORDER[1] < 0) write("\n@gw ", site, tag, value);
        if (!IS_TIMED) return;
        lastSite = site;
        lastTime = System.nanoTime();
    }

    private static void write(String start, int site, Object tag, Object value) {
        StringBuilder line = new StringBuilder(start).append(site).append(' ');
        System.err.print(line.append(tag).append(value).append('\n').toString());
    }

    /** Returns the value, or the one that the attachment forces on this event. */
    private static long forced(int site, char tag, long value) {
        log(site, tag, value);
        return site == ORDER[1] && SEEN[site] == ORDER[2] ? ORDER[3] : value;
    }

    static boolean see(int site, boolean value) { return forced(site, 'b', value ? 1 : 0) != 0; }
    static byte see(int site, byte value) { log(site, 'i', value); return value; }
    static short see(int site, short value) { log(site, 'i', value); return value; }
    static char see(int site, char value) { log(site, 'c', (int) value); return value; }
    static int see(int site, int value) { return (int) forced(site, 'i', value); }
    static long see(int site, long value) { return forced(site, 'i', value); }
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
}
