// Right, given time: it tries every route of Bob's and remembers nothing.
public class GameInDarknessDiv2 {
    private String cells, walk;
    private int[] steps;

    private boolean survives(int round, int alice, int bob) {
        if (round == walk.length()) return true;
        alice += steps["UDLR".indexOf(walk.charAt(round))];
        if (alice == bob) return false;
        for (int step : steps)
            if (cells.charAt(bob + step) != '#' && bob + step != alice)
                if (survives(round + 1, alice, bob + step)) return true;
        return false;
    }

    public String check(String[] field, String[] moves) {
        int width = field[0].length() + 1;
        String wall = new String(new char[width]).replace('\0', '#');
        cells = wall + String.join("#", field) + "#" + wall;
        walk = String.join("", moves);
        steps = new int[] {-width, width, -1, 1};
        return survives(0, cells.indexOf('A'), cells.indexOf('B')) ? "Bob wins" : "Alice wins";
    }
}
