package backtrack.trace;

import org.jspecify.annotations.Nullable;

import java.util.IdentityHashMap;
import java.util.Map;
import java.util.function.Predicate;

/**
 * A map's keys in its order of iteration. Each operation takes logarithmic time, and none calls a
 * key's methods. It is a treap: a search tree by position, and a heap by random priority.
 */
final class RankedKeys {
    /** One key, and the place in the tree that it fills. */
    static final class Slot {
        final @Nullable Object key;

        /** The map's own node for the key, when it was last read. */
        Map.Entry<?, ?> node;

        /** As a hash map stores it. */
        final int hash;

        private @Nullable Slot left;
        private @Nullable Slot right;
        private @Nullable Slot parent;
        private int count = 1;
        private int priority;

        Slot(Map.Entry<?, ?> node, int hash) {
            key = node.getKey();
            this.node = node;
            this.hash = hash;
        }

        int rank() {
            int rank = count(left);
            for (Slot at = this; at.parent != null; at = at.parent) {
                rank += at.parent.right == at ? count(at.parent.left) + 1 : 0;
            }
            return rank;
        }

        private Slot over(@Nullable Slot newLeft, @Nullable Slot newRight) {
            left = newLeft;
            right = newRight;
            parent = null;
            count = 1 + count(left) + count(right);
            if (left != null) {
                left.parent = this;
            }
            if (right != null) {
                right.parent = this;
            }
            return this;
        }
    }

    private record Halves(@Nullable Slot front, @Nullable Slot back) {}

    private final IdentityHashMap<@Nullable Object, Slot> slots = new IdentityHashMap<>();
    private @Nullable Slot root;
    private long random;

    int size() {
        return count(root);
    }

    /** The slot of this very object. */
    @Nullable Slot find(@Nullable Object key) {
        return slots.get(key);
    }

    Slot get(int index) {
        int skip = index;
        for (Slot at = root; at != null; ) {
            int before = count(at.left);
            if (skip == before) {
                return at;
            }
            at = skip < before ? at.left : at.right;
            skip -= skip < before ? 0 : before + 1;
        }
        throw new IndexOutOfBoundsException(index);
    }

    /** How many slots pass a test that the first few pass and the rest fail. */
    int countWhile(Predicate<Slot> test) {
        int passed = 0;
        for (Slot at = root; at != null; ) {
            boolean passes = test.test(at);
            passed += passes ? count(at.left) + 1 : 0;
            at = passes ? at.right : at.left;
        }
        return passed;
    }

    /**
     * Inserts a slot.
     *
     * @throws IllegalStateException if its key is there already, as a key that was changed can be
     */
    void add(int index, Slot slot) {
        if (slots.put(slot.key, slot) != null) {
            throw new IllegalStateException("a map holds one object as two keys");
        }
        random = random * 6364136223846793005L + 1442695040888963407L;
        slot.priority = (int) (random >>> 33);
        root = inserted(root, index, slot);
    }

    Slot remove(int index) {
        Slot slot = get(index);
        slots.remove(slot.key);
        root = without(slot, root, index);
        return slot;
    }

    private static Slot inserted(@Nullable Slot tree, int index, Slot slot) {
        if (tree == null || slot.priority > tree.priority) {
            Halves halves = split(tree, index);
            return slot.over(halves.front(), halves.back());
        }
        int before = count(tree.left);
        return index <= before
                ? tree.over(inserted(tree.left, index, slot), tree.right)
                : tree.over(tree.left, inserted(tree.right, index - before - 1, slot));
    }

    private static @Nullable Slot without(Slot slot, @Nullable Slot tree, int index) {
        if (tree == null || tree == slot) {
            return joined(slot.left, slot.right);
        }
        int before = count(tree.left);
        return index < before
                ? tree.over(without(slot, tree.left, index), tree.right)
                : tree.over(tree.left, without(slot, tree.right, index - before - 1));
    }

    private static Halves split(@Nullable Slot tree, int index) {
        if (tree == null) {
            return new Halves(null, null);
        } else if (index <= count(tree.left)) {
            Halves left = split(tree.left, index);
            return new Halves(left.front(), tree.over(left.back(), tree.right));
        }
        Halves right = split(tree.right, index - count(tree.left) - 1);
        return new Halves(tree.over(tree.left, right.front()), right.back());
    }

    private static @Nullable Slot joined(@Nullable Slot front, @Nullable Slot back) {
        if (front == null || back == null) {
            Slot only = front == null ? back : front;
            return only == null ? null : only.over(only.left, only.right);
        }
        return front.priority > back.priority
                ? front.over(front.left, joined(front.right, back))
                : back.over(joined(front, back.left), back.right);
    }

    private static int count(@Nullable Slot tree) {
        return tree == null ? 0 : tree.count;
    }
}
