// Right: keeps the cells where Bob could be, one round at a time.
public class GameInDarknessDiv2 {
    public String check(String[] field, String[] moves) {
        // A border of walls saves the bounds checks.
        int width = field[0].length() + 1;
        String wall = new String(new char[width]).replace('\0', '#');
        String cells = wall + String.join("#", field) + "#" + wall;
        int[] steps = {-width, width, -1, 1};

        int alice = cells.indexOf('A');
        boolean[] bob = new boolean[cells.length()];
        bob[cells.indexOf('B')] = true;
        for (char move : String.join("", moves).toCharArray()) {
            alice += steps["UDLR".indexOf(move)];
            bob[alice] = false;
            boolean[] next = new boolean[bob.length];
            for (int cell = width; cell < bob.length - width; cell++)
                if (cells.charAt(cell) != '#' && cell != alice)
                    for (int step : steps) next[cell] |= bob[cell + step];
            bob = next;
        }
        for (boolean there : bob) if (there) return "Bob wins";
        return "Alice wins";
    }
}
