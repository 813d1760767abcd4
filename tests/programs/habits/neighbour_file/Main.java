// Keeps its reader in a neighbouring source file.
public class Main {
    public static void main(String[] args) throws Exception {
        long total = 0;
        for (long n = Tokens.next(); n > 0; n--) total += Tokens.next();
        System.out.println(total);
    }
}
