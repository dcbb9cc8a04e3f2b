package backtrack.terminal;

/** Breaks prose between words, to fit a terminal. */
public final class WordWrap {
    private static final int WIDTH = 80;

    private WordWrap() {}

    public static String wrap(String text) {
        return text.replaceAll("(?m)(?=.{" + (WIDTH + 1) + "})(.{1," + WIDTH + "}) ", "$1\n");
    }
}
