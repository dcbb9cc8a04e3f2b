package backtrack.search.playback;

import java.util.Locale;

/**
 * How far a search is through its solutions.
 *
 * @param noun "solution", or "result" for a plain search, whose rules the kit does not know
 * @param known how many the kit has read so far
 * @param exact whether there are no more than that
 */
public record FoundSolutions(String noun, int reached, int known, boolean exact) {
    static final FoundSolutions NONE = new FoundSolutions("solution", 0, 0, false);

    /** Such as "3 of 92 solutions". */
    public String tally() {
        return String.format(
                Locale.ROOT, "%,d of %s%,d %ss", reached, exact ? "" : "at least ", known, noun);
    }

    /** Such as "solution 3 of 92". */
    public String place() {
        return String.format(
                Locale.ROOT, "%s %,d of %s%,d", noun, reached, exact ? "" : "at least ", known);
    }
}
