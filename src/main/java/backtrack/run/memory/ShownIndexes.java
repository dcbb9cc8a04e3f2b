package backtrack.run.memory;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.NavigableSet;
import java.util.TreeSet;
import java.util.stream.IntStream;

/**
 * Chooses which items of something long to show: its ends, and the page that holds each item that
 * matters. Pages are fixed, so an index can walk along one while the picture stays still.
 */
final class ShownIndexes {
    private static final int MOST_PAGES = 4;

    private ShownIndexes() {}

    /** The indexes to show, in order. A negative number stands for that many that are left out. */
    static List<Integer> choose(int count, int most, int page, Collection<Integer> wanted) {
        if (count <= most) {
            return IntStream.range(0, count).boxed().toList();
        }
        NavigableSet<Integer> chosen = new TreeSet<>(List.of(count - 1));
        IntStream.range(0, page).forEach(chosen::add);
        wanted.stream()
                .filter(index -> index >= 0 && index < count)
                .map(index -> index / page * page)
                .distinct()
                .limit(MOST_PAGES)
                .forEach(
                        it -> IntStream.range(it, Math.min(count, it + page)).forEach(chosen::add));
        return withGaps(chosen, count);
    }

    /** Exactly these indexes, in the same form. A gap would take as much room as one item. */
    static List<Integer> withGaps(NavigableSet<Integer> chosen, int count) {
        List<Integer> shown = new ArrayList<>();
        int next = 0;
        for (int index : chosen) {
            if (index > next) {
                shown.add(index == next + 1 ? next : next - index);
            }
            shown.add(index);
            next = index + 1;
        }
        if (next < count) {
            shown.add(next == count - 1 ? next : next - count);
        }
        return shown;
    }

    static String number(int count) {
        return String.format(Locale.ROOT, "%,d", count);
    }

    static String more(int count) {
        return number(count) + " more";
    }
}
