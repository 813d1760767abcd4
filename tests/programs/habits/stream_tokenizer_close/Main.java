// StreamTokenizer, and a PrintWriter whose close also closes System.out.
import java.io.*;

public class Main {
    public static void main(String[] args) throws IOException {
        StreamTokenizer in = new StreamTokenizer(new BufferedInputStream(System.in));
        try (PrintWriter out = new PrintWriter(System.out)) {
            long total = 0;
            in.nextToken();
            while (in.nextToken() != StreamTokenizer.TT_EOF) total += (long) in.nval;
            out.println(total);
        }
        System.out.println("after close");
    }
}
