// System.exit inside a try, so neither the catch nor the finally runs.
import java.util.*;

public class Main {
    static long readSum() {
        Scanner in = new Scanner(System.in);
        long total = 0;
        for (int n = in.nextInt(); n > 0; n--) total += in.nextLong();
        return total;
    }

    public static void main(String[] args) throws Exception {
        try {
            System.out.println(readSum());
            System.exit(0);
        } catch (Throwable e) {
            System.out.println("caught");
        } finally {
            System.out.println("finally");
        }
    }
}
