// Recursion far past the default stack: StackOverflowError, and nothing printed.
import java.util.*;

public class Main {
    static long readSum() {
        Scanner in = new Scanner(System.in);
        long total = 0;
        for (int n = in.nextInt(); n > 0; n--) total += in.nextLong();
        return total;
    }

    static long go(int depth, long total) {
        return depth == 0 ? total : go(depth - 1, total);
    }

    public static void main(String[] args) throws Exception {
        System.out.println(go(5000000, readSum()));
    }
}
