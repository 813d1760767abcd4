import java.util.*;

class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        for (int t = in.nextInt(); t > 0; t--) {
            in.nextInt();
            String s = in.next();
            Map<Character, Integer> cnt = new HashMap<>();
            for (char c : s.toCharArray()) cnt.merge(c, 1, Integer::sum);
            boolean ok = true;
            for (char c : cnt.keySet())
                if (!cnt.get(c).equals(cnt.get(s.charAt(0)))) ok = false;
            System.out.println(ok ? "YES" : "NO");
        }
    }
}
