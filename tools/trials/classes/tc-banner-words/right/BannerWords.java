import java.util.*;

public class BannerWords {
    public String smallest(String[] words, char banned) {
        for (int i = 0; i < words.length; i++) words[i] = words[i].replace("" + banned, "");
        List<String> a = new ArrayList<>(Arrays.asList(words));
        a.removeIf(String::isEmpty);
        a.sort((x, y) -> (x + y).compareTo(y + x));
        return String.join("", a);
    }
}
