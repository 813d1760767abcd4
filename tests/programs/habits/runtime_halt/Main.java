// Ends with Runtime.halt, which skips shutdown hooks.
import java.util.*;

public class Main {
    static long readSum() {
        Scanner in = new Scanner(System.in);
        long total = 0;
        for (int n = in.nextInt(); n > 0; n--) total += in.nextLong();
        return total;
    }

    public static void main(String[] args) throws Exception {
        Runtime.getRuntime().addShutdownHook(new Thread(() -> System.out.println("hook ran")));
        System.out.println(readSum());
        Runtime.getRuntime().halt(0);
    }
}
