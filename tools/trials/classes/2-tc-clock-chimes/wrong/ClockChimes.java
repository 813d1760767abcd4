// Mistake: the last silence stops at the end of the cycle, not at the next chime.
import java.util.*;

public class ClockChimes {
    public int longestSilence(int period, int[] chimes) {
        Arrays.sort(chimes);
        int n = chimes.length;
        int best = period - chimes[n - 1];
        for (int i = 1; i < n; i++) {
            best = Math.max(best, chimes[i] - chimes[i - 1]);
        }
        return best;
    }
}
