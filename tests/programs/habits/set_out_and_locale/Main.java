// Replaces System.out with a buffered stream, sets the locale and checks for input.txt.
import java.io.*;
import java.util.*;

public class Main {
    public static void main(String[] args) throws IOException {
        if (args.length > 0 || new File("input.txt").exists()) System.setIn(new FileInputStream("input.txt"));
        if (System.getProperty("sum.started") != null) System.out.println("not a fresh process");
        System.setProperty("sum.started", "yes");
        Locale.setDefault(Locale.US);
        System.setOut(new PrintStream(new BufferedOutputStream(System.out), false));
        Scanner in = new Scanner(System.in);
        long total = 0;
        for (int n = in.nextInt(); n > 0; n--) total += in.nextLong();
        System.out.println(total);
        System.out.flush();
    }
}
