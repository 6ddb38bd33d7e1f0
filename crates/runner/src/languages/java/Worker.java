package gridwalk;

import java.io.*;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.ByteBuffer;
import java.util.*;

/**
 * A warm worker for Java. The protocol is described in ../warden/warm.rs.
 *
 * <p>Each case gets a new class loader, and so new static fields. The worker reports itself spoiled
 * if a case changed the runtime, left a thread running or ran out of memory.
 */
public final class Worker {
    private static final Map<String, byte[]> CLASS_FILES = new HashMap<>();

    /** The exit status, once the program has ended. Its later output is dropped. */
    private static volatile Integer status;

    private static volatile boolean isSpoiled;

    public static void main(String[] arguments) throws Exception {
        try (BufferedReader orders = new BufferedReader(new FileReader(System.getenv("GRIDWALK_ORDERS")));
                OutputStream replies = new FileOutputStream(System.getenv("GRIDWALK_REPLIES"))) {
            String reply = "ready";
            while (true) {
                replies.write(reply.concat("\n").getBytes("UTF-8"));
                if (orders.readLine() == null) return;
                reply = runCase(arguments[0]);
            }
        }
    }

    /** Called in place of System.exit. It unwinds the calling thread. */
    public static void exit(int code) {
        end(code & 0xFF);
        throw new Error("exit");
    }

    private static synchronized void end(int code) {
        if (status == null) status = code;
    }

    private static String runCase(final String mainClass) throws Exception {
        List<Object> before = runtimeState();
        status = null;
        // As the real streams do, these refuse to be read once closed, and lose what is never flushed.
        System.setIn(new BufferedInputStream(new FileInputStream(FileDescriptor.in) {
            @Override
            public void close() {}
        }));
        System.setOut(new PrintStream(new BufferedOutputStream(new Sink(FileDescriptor.out)), true, "UTF-8"));
        System.setErr(new PrintStream(new Sink(FileDescriptor.err), false, "UTF-8"));

        long started = System.nanoTime();
        final boolean[] hasThrown = {false};
        Thread main = new Thread("main") {
            @Override
            public void run() {
                hasThrown[0] = !callMain(mainClass);
            }
        };
        main.start();
        main.join();
        joinOtherThreads();
        end(hasThrown[0] ? 1 : 0);
        if (isSpoiled || Thread.activeCount() > 1 || !runtimeState().equals(before)) return "spoiled";
        return new StringBuilder().append(status).append(' ').append(System.nanoTime() - started).append(" 0").toString();
    }

    /** Returns whether it ended without an exception. */
    private static boolean callMain(String mainClass) {
        try {
            Method main = new Loader().loadClass(mainClass).getMethod("main", String[].class);
            isSpoiled |= main.getReturnType() != void.class;
            main.setAccessible(true);
            main.invoke(null, (Object) new String[0]);
            return true;
        } catch (InvocationTargetException thrown) {
            isSpoiled |= thrown.getCause() instanceof OutOfMemoryError;
            thrown.getCause().printStackTrace();
        } catch (Throwable unusual) {
            isSpoiled = true;
        }
        return false;
    }

    /** A real JVM waits for every thread that is no daemon, unless the program has exited. */
    private static void joinOtherThreads() throws InterruptedException {
        for (boolean hasWaited = true; hasWaited && status == null; ) {
            Thread[] threads = new Thread[Thread.activeCount() + 8];
            hasWaited = false;
            for (Thread thread : Arrays.copyOf(threads, Thread.enumerate(threads))) {
                if (thread != Thread.currentThread() && !thread.isDaemon()) {
                    thread.join(10);
                    hasWaited = true;
                }
            }
        }
    }

    /** What a program could change and a later case could see. */
    private static List<Object> runtimeState() {
        return Arrays.<Object>asList(
                new HashMap<Object, Object>(System.getProperties()),
                Locale.getDefault(),
                Thread.getDefaultUncaughtExceptionHandler(),
                FileDescriptor.in.valid() && FileDescriptor.out.valid());
    }

    /** A standard stream whose descriptor stays open for the next case. */
    private static final class Sink extends FilterOutputStream {
        Sink(FileDescriptor descriptor) {
            super(new FileOutputStream(descriptor));
        }

        @Override
        public void write(int value) throws IOException {
            write(new byte[] {(byte) value}, 0, 1);
        }

        @Override
        public void write(byte[] bytes, int start, int length) throws IOException {
            if (status == null) out.write(bytes, start, length);
        }

        @Override
        public void close() {}
    }

    /** Defines the program's classes anew. Its parent knows the platform's, and not the class path. */
    private static final class Loader extends ClassLoader {
        Loader() {
            super(getSystemClassLoader().getParent());
        }

        @Override
        protected Class<?> findClass(String name) throws ClassNotFoundException {
            if (name.equals(Worker.class.getName())) return Worker.class;
            try {
                byte[] bytes = classFile(name);
                return defineClass(name, bytes, 0, bytes.length);
            } catch (IOException missing) {
                throw new ClassNotFoundException(name, missing);
            }
        }
    }

    private static synchronized byte[] classFile(String name) throws IOException {
        if (!CLASS_FILES.containsKey(name)) {
            File file = new File(System.getProperty("java.class.path"), name.replace('.', '/').concat(".class"));
            byte[] bytes = new byte[(int) file.length()];
            try (DataInputStream input = new DataInputStream(new FileInputStream(file))) {
                input.readFully(bytes);
            }
            // A hook runs only when a real JVM ends.
            isSpoiled |= new String(bytes, "ISO-8859-1").contains("addShutdownHook");
            CLASS_FILES.put(name, redirectExit(bytes));
        }
        return CLASS_FILES.get(name);
    }

    /**
     * Points calls of System.exit at {@link #exit}. It adds this class to the constant pool, and
     * changes the class of that one method reference (JVM specification, section 4.4).
     */
    private static byte[] redirectExit(byte[] bytes) throws IOException {
        final int utf8 = 1, longValue = 5, doubleValue = 6, classInfo = 7, methodReference = 10;
        final int[] sizeByTag = {0, 2, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2};
        ByteBuffer file = ByteBuffer.wrap(bytes);
        int count = file.getChar(8), end = 10;
        int[] contents = new int[count];
        for (int index = 1; index < count; index++) {
            int tag = bytes[end];
            contents[index] = end + 1;
            end += 1 + sizeByTag[tag] + (tag == utf8 ? file.getChar(end + 1) : 0);
            if (tag == longValue || tag == doubleValue) index++;
        }
        for (int entry : contents) {
            if (entry > 0
                    && bytes[entry - 1] == methodReference
                    && nameOf(file, contents, file.getChar(entry)).equals("java/lang/System")
                    && nameOf(file, contents, file.getChar(entry + 2)).equals("exit")) {
                file.putChar(entry, (char) (count + 1));
            }
        }
        file.putChar(8, (char) (count + 2));

        ByteArrayOutputStream patched = new ByteArrayOutputStream();
        DataOutputStream output = new DataOutputStream(patched);
        output.write(bytes, 0, end);
        output.writeByte(utf8);
        output.writeUTF("gridwalk/Worker");
        output.writeByte(classInfo);
        output.writeChar(count);
        output.write(bytes, end, bytes.length - end);
        return patched.toByteArray();
    }

    /** The name in a class's or a name-and-type's entry, both of which start with its index. */
    private static String nameOf(ByteBuffer file, int[] contents, int index) throws IOException {
        int name = contents[file.getChar(contents[index])];
        return new String(file.array(), name + 2, file.getChar(name), "UTF-8");
    }
}
