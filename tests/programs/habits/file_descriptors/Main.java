// Bypasses System.in and System.out with FileDescriptor.in and FileDescriptor.out.
import java.io.*;

public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(new FileInputStream(FileDescriptor.in)));
        PrintWriter out = new PrintWriter(new FileOutputStream(FileDescriptor.out));
        in.readLine();
        long total = 0;
        for (String word : in.readLine().trim().split(" +")) total += Long.parseLong(word);
        out.println(total);
        out.close();
    }
}
