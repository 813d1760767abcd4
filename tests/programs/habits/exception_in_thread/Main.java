// An uncaught exception in the solving thread: the status is still 0.
import java.util.*;

public class Main {
    static long readSum() {
        Scanner in = new Scanner(System.in);
        long total = 0;
        for (int n = in.nextInt(); n > 0; n--) total += in.nextLong();
        return total;
    }

    public static void main(String[] args) throws Exception {
        new Thread(() -> {
            long[] answers = {readSum()};
            for (int i = 0; i <= answers.length; i++) System.out.println(answers[i]);
        }).start();
    }
}
