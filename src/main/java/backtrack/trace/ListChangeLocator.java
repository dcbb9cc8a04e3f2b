package backtrack.trace;

import backtrack.trace.LibraryCall.Operation;

import org.jspecify.annotations.Nullable;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Deque;
import java.util.Iterator;
import java.util.LinkedList;
import java.util.List;
import java.util.ListIterator;
import java.util.Stack;

/** For lists, stacks and deques, where the operation and its arguments say what changed. */
final class ListChangeLocator implements ChangeLocator {
    private final Collection<?> list;

    ListChangeLocator(Collection<?> list) {
        this.list = list;
    }

    @Override
    public @Nullable ItemChange locate(LibraryCall call, Before before) {
        int size = before.size();
        if (call.receiver instanceof Iterator<?> iterator) {
            return throughIterator(call, iterator);
        }
        return switch (call.operation) {
            case ADD, ADD_LAST -> ItemChange.inserted(size, call.argument);
            case ADD_FIRST -> ItemChange.inserted(0, call.argument);
            case PUSH -> ItemChange.inserted(list instanceof Stack<?> ? size : 0, call.argument);
            case INSERT_AT -> ItemChange.inserted(call.first, call.argument);
            case APPEND -> new ItemChange.Splice(size, 0, last(list.size() - size));
            case REMOVE_FIRST -> ItemChange.removed(0, 1);
            case REMOVE_LAST -> ItemChange.removed(size - 1, 1);
            case POP -> ItemChange.removed(list instanceof Stack<?> ? size - 1 : 0, 1);
            case REMOVE_AT -> ItemChange.removed(call.first, 1);
            case BY_KEY ->
                    list.size() == size
                            ? ItemChange.NONE
                            : ItemChange.removed(firstDifference(before), 1);
            case SET_AT -> ItemChange.replaced(call.first, call.argument);
            case SWAP ->
                    new ItemChange.Scattered(
                            size,
                            List.of(call.first, call.second),
                            Arrays.asList(get(call.first), get(call.second)));
            default -> null;
        };
    }

    private @Nullable Object get(int index) {
        return ((List<?>) list).get(index);
    }

    private List<?> last(int count) {
        Iterator<?> backwards =
                list instanceof Deque<?> deque
                        ? deque.descendingIterator()
                        : ((List<?>) list).reversed().iterator();
        List<@Nullable Object> items = new ArrayList<>();
        while (items.size() < count) {
            items.add(backwards.next());
        }
        return items.reversed();
    }

    /** This walks no further than {@code remove(Object)} did. */
    private int firstDifference(Before before) {
        int index = 0;
        for (Object item : list) {
            if (!before.holds(index, item)) {
                break;
            }
            index++;
        }
        return index;
    }

    private @Nullable ItemChange throughIterator(LibraryCall call, Iterator<?> iterator) {
        int next =
                iterator instanceof ListIterator<?> both
                        ? both.nextIndex()
                        : list instanceof ArrayDeque<?>
                                ? list.size() - JdkFields.readInt(iterator, "remaining")
                                : JdkFields.readInt(iterator, "cursor");
        if (call.operation == Operation.REMOVE_FIRST) {
            return ItemChange.removed(next, 1);
        } else if (call.operation == Operation.ADD) {
            return ItemChange.inserted(next - 1, call.argument);
        }
        return call.operation == Operation.SET
                ? ItemChange.replaced(lastReturned(iterator, next), call.argument)
                : null;
    }

    @SuppressWarnings("ReferenceEquality")
    private int lastReturned(Iterator<?> iterator, int next) {
        if (list instanceof LinkedList<?>) {
            boolean wentBack =
                    JdkFields.read(iterator, "lastReturned") == JdkFields.read(iterator, "next");
            return wentBack ? next : next - 1;
        }
        return JdkFields.readInt(iterator, "lastRet");
    }
}
