package backtrack.cli;

/** Breaks prose between words, to fit a terminal. */
final class WordWrap {
    private static final int WIDTH = 80;

    private WordWrap() {}

    static String wrap(String text) {
        return text.replaceAll("(?m)(?=.{" + (WIDTH + 1) + "})(.{1," + WIDTH + "}) ", "$1\n");
    }
}
