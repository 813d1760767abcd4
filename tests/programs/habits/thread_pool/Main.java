// A thread pool that prints after main returns, and a parallel stream on the common pool.
import java.util.*;
import java.util.concurrent.*;

public class Main {
    public static void main(String[] args) throws Exception {
        Scanner in = new Scanner(System.in);
        long[] a = new long[in.nextInt()];
        Arrays.setAll(a, i -> in.nextLong());
        ExecutorService pool = Executors.newFixedThreadPool(2);
        pool.submit(() -> System.out.println(Arrays.stream(a).parallel().sum()));
        pool.shutdown();
    }
}
