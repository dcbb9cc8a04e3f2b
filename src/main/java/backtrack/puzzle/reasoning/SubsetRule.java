package backtrack.puzzle.reasoning;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The pigeonhole rule. Each item needs a place of its own. If k items have only k places between
 * them, no other item can have one of those. Sets of items and of places are bit masks.
 */
final class SubsetRule {
    /** The most items that a person is expected to hold in mind. */
    static final int LARGEST = 4;

    /** Some items, and the equally many places that they use up. */
    record Subset(int items, int places) {}

    private final int[] placesOf;
    private final int count;
    private final List<Subset> found = new ArrayList<>();

    private SubsetRule(int[] placesOf, int count) {
        this.placesOf = placesOf;
        this.count = count;
    }

    /**
     * The subsets of {@code count} items that take a place from another item.
     *
     * @param placesOf each item's places, or none if it is settled
     */
    static List<Subset> of(int[] placesOf, int count) {
        SubsetRule subsets = new SubsetRule(placesOf, count);
        subsets.extend(0, 0, 0);
        return subsets.found;
    }

    /** The numbers in a mask, smallest first. */
    static IntStream members(int mask) {
        return IntStream.iterate(mask, rest -> rest != 0, rest -> rest & (rest - 1))
                .map(Integer::numberOfTrailingZeros);
    }

    private void extend(int from, int items, int places) {
        if (Integer.bitCount(items) == count) {
            if (Integer.bitCount(places) == count && isWantedByOthers(items, places)) {
                found.add(new Subset(items, places));
            }
            return;
        }
        for (int item = from; item < placesOf.length; item++) {
            if (placesOf[item] != 0 && Integer.bitCount(places | placesOf[item]) <= count) {
                extend(item + 1, items | (1 << item), places | placesOf[item]);
            }
        }
    }

    private boolean isWantedByOthers(int items, int places) {
        for (int item = 0; item < placesOf.length; item++) {
            if ((items & (1 << item)) == 0 && (placesOf[item] & places) != 0) {
                return true;
            }
        }
        return false;
    }
}
