// A daemon watchdog thread that is still asleep when main returns.
import java.util.*;

public class Main {
    static long readSum() {
        Scanner in = new Scanner(System.in);
        long total = 0;
        for (int n = in.nextInt(); n > 0; n--) total += in.nextLong();
        return total;
    }

    public static void main(String[] args) throws Exception {
        Thread watchdog = new Thread(() -> {
            try {
                Thread.sleep(20000);
            } catch (InterruptedException e) {
                System.out.println("interrupted");
            }
            System.out.println("-1");
            System.exit(0);
        });
        watchdog.setDaemon(true);
        watchdog.start();
        System.out.println(readSum());
    }
}
