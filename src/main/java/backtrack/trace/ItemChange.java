package backtrack.trace;

import org.jspecify.annotations.Nullable;

import java.util.Collections;
import java.util.List;

/** Where a library call changed an object. It may cover some items that stayed as they were. */
sealed interface ItemChange {
    ItemChange NONE = new Splice(0, 0, List.of());

    /** These items now stand in the place of a run of the old ones. */
    record Splice(int start, int removed, List<?> items) implements ItemChange {}

    /** Items were added or dropped at the end to make this size, and each place has its item. */
    record Scattered(int size, List<Integer> places, List<?> items) implements ItemChange {}

    static ItemChange inserted(int index, @Nullable Object item) {
        return new Splice(index, 0, Collections.singletonList(item));
    }

    static ItemChange replaced(int index, @Nullable Object item) {
        return new Splice(index, 1, Collections.singletonList(item));
    }

    static ItemChange removed(int start, int count) {
        return new Splice(start, count, List.of());
    }
}
