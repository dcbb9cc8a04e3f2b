package backtrack.trace;

import org.jspecify.annotations.Nullable;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedList;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Stack;
import java.util.TreeMap;
import java.util.Vector;

/** Finds where a library call changed a large object, without reading the rest of it. */
interface ChangeLocator {
    /** The object as it was recorded before the call. */
    interface Before {
        int size();

        boolean holds(int index, @Nullable Object item);
    }

    /**
     * Gives null if it cannot be sure. After that, or an exception, the locator is of no more use.
     */
    @Nullable ItemChange locate(LibraryCall call, Before before);

    /**
     * A locator for a store that is just as it was recorded, or null if it is of no known kind.
     *
     * @param withValues whether a map's values are items, as well as its keys
     */
    static @Nullable ChangeLocator of(BackingStore store, boolean withValues) {
        Object object = store.object();
        Class<?> of = store.plainClass();
        if (of == ArrayList.class
                || of == LinkedList.class
                || of == ArrayDeque.class
                || of == Stack.class
                || of == Vector.class) {
            return new ListChangeLocator((Collection<?>) object);
        } else if (of == PriorityQueue.class) {
            return new PriorityQueueChangeLocator((PriorityQueue<?>) object);
        } else if (of == HashMap.class) {
            return new HashChangeLocator((Map<?, ?>) object, withValues);
        } else if (of == LinkedHashMap.class) {
            // In access order, a mere get moves an entry.
            return (Boolean) JdkFields.require(object, "accessOrder")
                    ? null
                    : new LinkedHashChangeLocator((Map<?, ?>) object, withValues);
        } else if (of == TreeMap.class) {
            return new TreeChangeLocator((Map<?, ?>) object, withValues);
        }
        return of.isArray() || object instanceof CharSequence
                ? new ArrayChangeLocator(object)
                : null;
    }
}
