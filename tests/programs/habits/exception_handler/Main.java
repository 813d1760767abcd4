// A handler that turns a thread's exception, thrown when the sum is negative, into an exit status.
import java.util.*;

public class Main {
    public static void main(String[] args) {
        Thread.setDefaultUncaughtExceptionHandler((thread, thrown) -> System.exit(4));
        new Thread(() -> {
            Scanner in = new Scanner(System.in);
            long total = 0;
            for (int n = in.nextInt(); n > 0; n--) total += in.nextLong();
            System.out.println(total);
            if (total < 0) throw new AssertionError();
        }).start();
    }
}
