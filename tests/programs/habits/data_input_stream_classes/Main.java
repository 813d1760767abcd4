// Several top-level classes, none public, with a DataInputStream reader sized by available().
import java.io.*;

class Reader {
    private final byte[] data;
    private int at;

    Reader() throws IOException {
        DataInputStream in = new DataInputStream(System.in);
        byte[] buffer = new byte[Math.max(in.available(), 1 << 16) + 1];
        in.readNBytes(buffer, 0, buffer.length);
        data = buffer;
    }

    long next() {
        while (data[at] != 0 && data[at] <= ' ') at++;
        long sign = 1, x = 0;
        if (data[at] == '-') { sign = -1; at++; }
        while (data[at] >= '0') x = x * 10 + data[at++] - '0';
        return sign * x;
    }
}

enum Total { IT; long value; }

class Main {
    static public void main(String... args) throws IOException {
        Reader in = new Reader();
        for (long n = in.next(); n > 0; n--) Total.IT.value += in.next();
        System.out.printf("%d%n", Total.IT.value);
    }
}
