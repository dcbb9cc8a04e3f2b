package backtrack.drawing.board;

import backtrack.drawing.Colour;
import backtrack.puzzle.Queens;

import java.util.function.Function;

/** The letter and the colour of each region, for as many as the largest board has. */
public final class RegionColours {
    private static final String LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdef";

    private RegionColours() {}

    /** The letters with which a board of this size is painted. */
    public static String letters(int size) {
        return LETTERS.substring(0, size);
    }

    /** A region keeps its colour even while the one before it is missing from a draft. */
    public static Function<Character, Colour> of(Queens queens) {
        String all = letters(queens.size());
        String used = queens.letters();
        String order = used.chars().allMatch(it -> all.indexOf(it) >= 0) ? all : used;
        return letter -> Colour.region(order.indexOf(letter));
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
