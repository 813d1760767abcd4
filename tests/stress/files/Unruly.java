// The first chunk's length picks a way to misbehave: see tests/stress/test_running.py.
import java.util.*;

public class GameInDarknessDiv2 {
    static int dive(int depth) {
        return depth == 0 ? 0 : dive(depth - 1) + 1;
    }

    public String check(String[] field, String[] moves) throws Exception {
        switch (moves[0].length()) {
            case 2: for (;;) {}
            case 3: Thread.sleep(600000); break;
            case 4: for (;;) System.out.println("flood flood flood flood flood flood flood flood");
            case 5: System.exit(0);
            case 6: while (System.in.read() >= 0) {} break;
            case 7: new ProcessBuilder("setsid", "sleep", "600").start(); break;
            case 8: return field[99];
            case 9: for (List<byte[]> kept = new ArrayList<>();;) kept.add(new byte[1 << 20]);
            case 10: dive(1 << 30); break;
            case 11: dive(200000); break;
            case 12:
                System.out.println("thinking");
                System.out.close();
                System.err.println("Alice wins");
        }
        return "Bob wins";
    }
}
