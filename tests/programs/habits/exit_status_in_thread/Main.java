// System.exit with a non-zero status, called from another thread.
import java.util.*;

public class Main {
    static long readSum() {
        Scanner in = new Scanner(System.in);
        long total = 0;
        for (int n = in.nextInt(); n > 0; n--) total += in.nextLong();
        return total;
    }

    public static void main(String[] args) throws Exception {
        Thread solver = new Thread(() -> {
            System.out.println(readSum());
            System.exit(3);
        });
        solver.start();
        solver.join();
        System.out.println("unreachable");
    }
}
