package backtrack.trace;

import org.jspecify.annotations.Nullable;

import java.util.ArrayList;
import java.util.List;

/** For an array or a {@code StringBuilder}, where the arguments say which part to read again. */
final class ArrayChangeLocator implements ChangeLocator {
    private final Object array;

    ArrayChangeLocator(Object array) {
        this.array = array;
    }

    @Override
    public @Nullable ItemChange locate(LibraryCall call, Before before) {
        if (!(array instanceof CharSequence text)) {
            return switch (call.operation) {
                case WRITE_RANGE -> reread(call.first, call.second - call.first, 0);
                case WRITE_COUNT -> reread(call.first, call.second, 0);
                default -> null;
            };
        }
        int grown = text.length() - before.size();
        return switch (call.operation) {
            case APPEND, SET_LENGTH ->
                    grown < 0
                            ? ItemChange.removed(text.length(), -grown)
                            : reread(before.size(), 0, grown);
            case INSERT_AT -> reread(call.first, 0, grown);
            case REMOVE_AT -> ItemChange.removed(call.first, -grown);
            case SET_AT -> reread(call.first, 1, 0);
            default -> null;
        };
    }

    private ItemChange reread(int start, int removed, int grown) {
        List<@Nullable Object> items = new ArrayList<>();
        for (int at = start; at < start + removed + grown; at++) {
            items.add(
                    array instanceof CharSequence text
                            ? text.charAt(at)
                            : ObjectInspector.element(array, at));
        }
        return new ItemChange.Splice(start, removed, items);
    }
}
