// Runs in a thread with a big stack that main never joins.
import java.util.*;

public class Main implements Runnable {
    static long readSum() {
        Scanner in = new Scanner(System.in);
        long total = 0;
        for (int n = in.nextInt(); n > 0; n--) total += in.nextLong();
        return total;
    }

    long go(int depth) {
        return depth == 0 ? readSum() : go(depth - 1);
    }

    public void run() {
        System.out.println(go(200000));
    }

    public static void main(String[] args) throws Exception {
        new Thread(null, new Main(), "solver", 1 << 28).start();
    }
}
