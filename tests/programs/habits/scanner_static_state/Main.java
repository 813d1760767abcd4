// A static Scanner that is closed, and static state in Main and in a nested class.
import java.util.*;

public class Main {
    static Scanner in = new Scanner(System.in);
    static int n = in.nextInt();
    static class Store { static final List<Long> all = new ArrayList<>(); }

    public static void main(String[] args) {
        while (n-- > 0) Store.all.add(in.nextLong());
        in.close();
        System.out.println(Store.all.stream().mapToLong(x -> x).sum());
    }
}
