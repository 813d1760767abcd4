// Flushes its output in a shutdown hook.
import java.io.*;
import java.util.*;

public class Main {
    static long readSum() {
        Scanner in = new Scanner(System.in);
        long total = 0;
        for (int n = in.nextInt(); n > 0; n--) total += in.nextLong();
        return total;
    }

    public static void main(String[] args) throws Exception {
        PrintWriter out = new PrintWriter(System.out);
        Runtime.getRuntime().addShutdownHook(new Thread(out::flush));
        out.println(readSum());
    }
}
