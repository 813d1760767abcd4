import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.BufferedReader;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.management.ManagementFactory;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;

/**
 * Makes each run in a new thread and a new class loader. Arguments: a folder, a class in it, and
 * the megabytes of the stack, or 0. To call a method other than main, three more follow: its name,
 * the number of its parameters, and the argument that it changes, or -1.
 */
public final class Driver {
    private static final long GARBAGE_BYTES = 48L << 20;
    private static final int SIGPROF = 27;  // How the other drivers say that time is up.
    private static final com.sun.management.OperatingSystemMXBean SYSTEM =
            (com.sun.management.OperatingSystemMXBean) ManagementFactory.getOperatingSystemMXBean();
    private static final com.sun.management.ThreadMXBean THREADS =
            (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
    private static final Map<String, byte[]> CLASSES = new HashMap<>();
    private static final String[] PIPES = System.getenv("DARKGRID_PIPES").split(" ");
    private static final ThreadGroup GROUP = new ThreadGroup("program") {
        @Override
        public void uncaughtException(Thread thread, Throwable thrown) {
            Thread.UncaughtExceptionHandler theirs = Thread.getDefaultUncaughtExceptionHandler();
            if (theirs != null) theirs.uncaughtException(thread, thrown);
            else threadError = describe(thrown);
        }
    };
    // A run may close its own streams, but the descriptors under them serve the next run too.
    private static final InputStream IN = new FileInputStream(FileDescriptor.in) {
        @Override
        public void close() {}
    };
    private static final OutputStream OUT = new Unclosable(FileDescriptor.out);
    private static final OutputStream ERR = new Unclosable(FileDescriptor.err);
    private static final Properties PROPERTIES = (Properties) System.getProperties().clone();
    private static final Locale LOCALE = Locale.getDefault();

    private static Path folder;
    private static String className, methodName = "main";
    private static int parameters, changed;
    private static long stackBytes;
    private static volatile String threadError;

    public static void main(String[] args) throws IOException, InterruptedException {
        folder = Paths.get(args[0]);
        className = args[1];
        stackBytes = Long.parseLong(args[2]) << 20;
        if (args.length > 3) {
            methodName = args[3];
            parameters = Integer.parseInt(args[4]);
            changed = Integer.parseInt(args[5]);
        }
        BufferedReader requests =
                new BufferedReader(new InputStreamReader(new FileInputStream(pipe(0))));
        try (OutputStream replies = new FileOutputStream(pipe(1))) {
            replies.write(utf8("ready 0 " + SYSTEM.getProcessCpuTime() / 1e9 + " 0 0 \n"));
            for (String line; (line = requests.readLine()) != null; ) {
                replies.write(utf8(new Run(line.split(" ", -1)).finish()));
                // What one run leaves must not count against the next.
                if (heapBytes() > GARBAGE_BYTES) System.gc();
            }
        } finally {
            Runtime.getRuntime().halt(0);
        }
    }

    private static String pipe(int number) {
        return "/dev/fd/" + PIPES[number];
    }

    private static byte[] utf8(String text) {
        return text.getBytes(StandardCharsets.UTF_8);
    }

    private static String fromHex(String word) {
        byte[] bytes = new byte[word.length() / 2];
        for (int at = 0; at < bytes.length; at++) {
            bytes[at] = (byte) Integer.parseInt(word.substring(2 * at, 2 * at + 2), 16);
        }
        return new String(bytes, StandardCharsets.UTF_8);
    }

    private static long heapBytes() {
        return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
    }

    /** Undoes what the last run changed for the whole JVM. */
    private static void reset(String seeding) {
        System.setIn(new BufferedInputStream(IN));
        System.setOut(new PrintStream(new BufferedOutputStream(OUT), true));
        System.setErr(new PrintStream(new BufferedOutputStream(ERR), true));
        System.clearProperty("darkgrid.seeding");
        if (!PROPERTIES.equals(System.getProperties())) {
            System.setProperties((Properties) PROPERTIES.clone());
        }
        System.setProperty("darkgrid.seeding", seeding);
        Locale.setDefault(LOCALE);
        Thread.setDefaultUncaughtExceptionHandler(null);
        threadError = null;
    }

    private static final class Run extends Thread {
        private final double cpuLimit, wallLimit;
        private final String seeding;
        private final String[] args;
        private final long wallStart = System.nanoTime(), cpuStart = SYSTEM.getProcessCpuTime();
        private volatile String error;
        private volatile long bytes, ownNanos;

        Run(String[] words) {
            super(GROUP, null, "main", stackBytes);
            cpuLimit = Double.parseDouble(words[0]);
            wallLimit = Double.parseDouble(words[1]);
            seeding = fromHex(words[2]);
            args = new String[words.length - 3];
            for (int at = 0; at < args.length; at++) args[at] = fromHex(words[at + 3]);
        }

        /** Makes the run and returns the reply. */
        String finish() throws InterruptedException {
            reset(seeding);
            start();
            Thread busy;
            while ((busy = busyThread()) != null && seconds() < cpuLimit && wallSeconds() < wallLimit) {
                busy.join(10);
            }
            double seconds = seconds();
            if (busy == this) abandon();
            boolean spent = GROUP.activeCount() > 0
                    || !FileDescriptor.in.valid() || !FileDescriptor.out.valid() || !FileDescriptor.err.valid();

            String how = busy != null ? "signal " + SIGPROF : error != null ? "raised 1" : "exit 0";
            if (how.equals("exit 0") && methodName.equals("main") && threadError != null) {
                how = "raised 0";
                error = threadError;
            }
            StringBuilder reply = new StringBuilder(how).append(' ').append(seconds).append(' ');
            reply.append(bytes >> 10).append(spent ? " 1 " : " 0 ");
            for (byte b : utf8(error == null ? "" : error.substring(0, Math.min(error.length(), 500)))) {
                reply.append(Character.forDigit(b >> 4 & 15, 16));
                reply.append(Character.forDigit(b & 15, 16));
            }
            return reply.append('\n').toString();
        }

        /** A call is over when it returns; a program, when all its threads but the daemons are. */
        private Thread busyThread() {
            if (isAlive()) return this;
            if (!methodName.equals("main")) return null;
            Thread[] threads = new Thread[GROUP.activeCount() + 8];
            for (int at = GROUP.enumerate(threads) - 1; at >= 0; at--) {
                if (!threads[at].isDaemon()) return threads[at];
            }
            return null;
        }

        /** Saves starting a new JVM, on a Java that can still stop a thread. */
        private void abandon() throws InterruptedException {
            try {
                Thread.class.getMethod("stop").invoke(this);
                join(100);
            } catch (ReflectiveOperationException removed) {
                // The thread lives on, so the reply says that this driver is spent.
            }
        }

        private double wallSeconds() {
            return (System.nanoTime() - wallStart) / 1e9;
        }

        /** CPU time, except that the compiler and the collector on other cores add nothing. */
        private double seconds() {
            double ticked = (SYSTEM.getProcessCpuTime() - cpuStart) / 1e9;  // In steps of 10 ms.
            return Math.max(ownNanos / 1e9, Math.min(wallSeconds(), ticked));
        }

        @Override
        public void run() {
            try {
                Class<?> type = new Loader().loadClass(className);
                if (methodName.equals("main")) mainOf(type).invoke(null, (Object) args);
                else call(type);
            } catch (Throwable thrown) {
                error = describe(thrown);
                if (methodName.equals("main") && thrown instanceof InvocationTargetException) {
                    tellTheirHandler(thrown.getCause());
                }
            }
            ownNanos = THREADS.getCurrentThreadCpuTime();
            // Both are upper bounds: the heap holds earlier garbage, and not all that was
            // allocated was alive at once.
            bytes = Math.min(heapBytes(), THREADS.getThreadAllocatedBytes(getId()));
        }

        private void tellTheirHandler(Throwable thrown) {
            UncaughtExceptionHandler handler = getUncaughtExceptionHandler();
            if (handler == GROUP) handler = getDefaultUncaughtExceptionHandler();
            if (handler != null) handler.uncaughtException(this, thrown);
        }

        private void call(Class<?> type) throws ReflectiveOperationException, IOException {
            String input = new String(Files.readAllBytes(Paths.get(pipe(2))), StandardCharsets.UTF_8);
            String answer = Calling.call(type, methodName, input, parameters, changed);
            try (OutputStream file = new FileOutputStream(pipe(3), true)) {
                file.write(utf8(answer + "\n"));
            }
        }
    }

    private static Method mainOf(Class<?> type) throws NoSuchMethodException {
        try {
            Method method = type.getDeclaredMethod("main", String[].class);
            method.setAccessible(true);
            return method;
        } catch (NoSuchMethodException missing) {
            if (type.getSuperclass() == null) throw missing;
            return mainOf(type.getSuperclass());
        }
    }

    private static String describe(Throwable error) {
        boolean ours = error instanceof NoSuchMethodException;
        while (error.getCause() != null && (error instanceof InvocationTargetException
                || error instanceof ExceptionInInitializerError)) {
            error = error.getCause();
        }
        String message = error.getMessage() == null ? "" : ": " + error.getMessage();
        String what = (ours ? "NoMethod" : error.getClass().getSimpleName()) + message;
        for (StackTraceElement frame : error.getStackTrace()) {
            if ("Program.java".equals(frame.getFileName())) {
                return what + " (line " + frame.getLineNumber() + ")";
            }
        }
        return what;
    }

    /** Defines the program's classes anew, so that their statics start afresh. */
    private static final class Loader extends ClassLoader {
        Loader() {
            super(ClassLoader.getSystemClassLoader().getParent());
        }

        @Override
        protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            // Asking the parent first costs an exception for each class of each run.
            Class<?> known = findLoadedClass(name);
            if (known != null) return known;
            return CLASSES.containsKey(name) ? findClass(name) : super.loadClass(name, resolve);
        }

        @Override
        protected Class<?> findClass(String name) throws ClassNotFoundException {
            try {
                if (!CLASSES.containsKey(name)) {
                    Path file = folder.resolve(name.replace('.', '/') + ".class");
                    CLASSES.put(name, Files.readAllBytes(file));
                }
            } catch (IOException missing) {
                throw new ClassNotFoundException(name);
            }
            byte[] code = CLASSES.get(name);
            return defineClass(name, code, 0, code.length);
        }
    }

    private static final class Unclosable extends FileOutputStream {
        Unclosable(FileDescriptor descriptor) {
            super(descriptor);
        }

        @Override
        public void close() {}
    }
}
