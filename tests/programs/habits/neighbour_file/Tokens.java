// A reader with static state, used by Main.java.
import java.io.*;
import java.util.StringTokenizer;

public class Tokens {
    static final BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
    static StringTokenizer line = new StringTokenizer("");

    static long next() throws IOException {
        while (!line.hasMoreTokens()) line = new StringTokenizer(in.readLine());
        return Long.parseLong(line.nextToken());
    }
}
