package backtrack.trace;

import backtrack.trace.LibraryCall.Operation;

import org.jspecify.annotations.Nullable;

import java.util.ArrayList;
import java.util.List;
import java.util.PriorityQueue;

/** For a {@code PriorityQueue}, whose add and poll move items along one path of its heap. */
final class PriorityQueueChangeLocator implements ChangeLocator {
    private final PriorityQueue<?> queue;

    PriorityQueueChangeLocator(PriorityQueue<?> queue) {
        this.queue = queue;
    }

    @Override
    public @Nullable ItemChange locate(LibraryCall call, Before before) {
        Object[] heap = (Object[]) JdkFields.require(queue, "queue");
        int size = queue.size();
        List<Integer> path = new ArrayList<>();
        if (call.operation == Operation.ADD && size == before.size() + 1) {
            for (int at = size - 1; at > 0; at = (at - 1) / 2) {
                path.add(at);
            }
            path.add(0);
        } else if (call.operation == Operation.REMOVE_FIRST && size == before.size() - 1) {
            for (int at = 0; at < size; at = childThatRose(at, heap, size, before)) {
                path.add(at);
            }
        } else {
            return null;
        }
        List<Object> items = new ArrayList<>(path.size());
        for (int at : path) {
            items.add(heap[at]);
        }
        return new ItemChange.Scattered(size, path, items);
    }

    /** Of two equal children, the queue takes the left. Gives the size if neither rose. */
    private static int childThatRose(int parent, Object[] heap, int size, Before before) {
        for (int child = 2 * parent + 1; child <= 2 * parent + 2 && child < size; child++) {
            if (before.holds(child, heap[parent])) {
                return child;
            }
        }
        return size;
    }
}
