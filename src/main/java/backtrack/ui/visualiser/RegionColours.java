package backtrack.ui.visualiser;

import backtrack.puzzle.Queens;

/** The letter and the colour of each region, for as many as the largest board has. */
public final class RegionColours {
    private static final String LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdef";

    private RegionColours() {}

    /** The letters with which a board of this size is painted. */
    public static String letters(int size) {
        return LETTERS.substring(0, size);
    }

    /** A region keeps its colour even while the one before it is missing from a draft. */
    public static String tint(Queens queens, char letter) {
        return tint(queens.letters(), queens.size(), letter);
    }

    /** For a whole board, whose letters take time to list. */
    static String tint(String lettersInUse, int size, char letter) {
        String all = letters(size);
        boolean usual = lettersInUse.chars().allMatch(it -> all.indexOf(it) >= 0);
        return tint((usual ? all : lettersInUse).indexOf(letter));
    }

    /** The style class of the colour with this number, from 0. */
    public static String tint(int number) {
        return "region-" + number % LETTERS.length();
    }

    /** The same regions, named by the palette's letters. Any too many share the last. */
    public static Queens relettered(Queens queens) {
        String all = letters(queens.size());
        String used = queens.letters();
        if (used.chars().allMatch(it -> all.indexOf(it) >= 0)) {
            return queens;
        }
        return Queens.of(
                queens.regions().stream()
                        .map(
                                row -> {
                                    StringBuilder letters = new StringBuilder();
                                    row.chars()
                                            .forEach(
                                                    it ->
                                                            letters.append(
                                                                    all.charAt(
                                                                            Math.min(
                                                                                    used.indexOf(
                                                                                            it),
                                                                                    all.length()
                                                                                            - 1))));
                                    return letters.toString();
                                })
                        .toList());
    }
}
