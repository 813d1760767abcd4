// Mistake: Double.MIN_VALUE is positive, so a negative answer is lost.
class Solution {
    public double warmestSpell(int[] temps) {
        double best = Double.MIN_VALUE;
        for (int i = 3; i <= temps.length; i++) {
            int[] w = Arrays.copyOfRange(temps, i - 3, i);
            Arrays.sort(w);
            best = Math.max(best, (w[0] + w[2]) / 2.0);
        }
        return best;
    }
}
