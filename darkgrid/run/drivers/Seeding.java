/** Follows a generator's source, whose clocks and seeds java.py has pointed here. */
final class DarkgridSeeding {
    private static final String[] WORDS =
            System.getProperty("darkgrid.seeding", System.getenv("DARKGRID_SEEDING")).split(" ");
    static final java.util.Random RANDOM =
            new java.util.Random(new java.util.SplittableRandom(Long.parseLong(WORDS[0])).nextLong());
    private static long now = RANDOM.nextLong() >>> 20;

    static long clock() {
        return now++;
    }

    static long seed(long fixed) {
        return WORDS[1].equals("1") ? RANDOM.nextLong() : fixed;
    }
}
