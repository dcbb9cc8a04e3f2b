package backtrack.trace;

import java.util.Arrays;

/**
 * The {@link PackedValue}s in one object. They lie in one array until a change would move many of
 * them. From then on they lie in blocks, so that a small change anywhere moves one block at most.
 */
final class ItemSequence {
    /** In place of a number removed: the words are pairs of an index and its new value. */
    static final int SCATTERED = -1;

    private static final int BLOCK = 256;
    private static final int[][] NO_BLOCKS = {};
    private static final int[] NOTHING = {};

    private int[] flat;
    private int[][] blocks = NO_BLOCKS;

    private int[] lengths = NOTHING;

    /** A Fenwick tree of the lengths: entry i is the sum of the {@code i & -i} before block i. */
    private int[] sums = NOTHING;

    private int blockCount;
    private int size;

    /** Takes the array as its own. */
    ItemSequence(int[] items) {
        flat = items;
        size = items.length;
    }

    int size() {
        return size;
    }

    int get(int index) {
        if (index >= size) {
            throw new IndexOutOfBoundsException(index);
        } else if (blockCount == 0) {
            return flat[index];
        }
        long place = placeOf(index);
        return blocks[(int) (place >> 32)][(int) place];
    }

    void set(int index, int value) {
        if (blockCount == 0) {
            flat[index] = value;
        } else {
            long place = placeOf(index);
            blocks[(int) (place >> 32)][(int) place] = value;
        }
    }

    /** An array that starts with the items. It is no copy, and is good until the next change. */
    int[] flatten() {
        if (blockCount > 0) {
            flat = new int[size];
            for (int block = 0, at = 0; block < blockCount; at += lengths[block++]) {
                System.arraycopy(blocks[block], 0, flat, at, lengths[block]);
            }
            blocks = NO_BLOCKS;
            blockCount = 0;
        }
        return flat;
    }

    /** Does what an {@link Opcodes#SPLICE} says. */
    void change(int start, int removed, int newSize, int[] words, int from, int count) {
        if (removed != SCATTERED) {
            splice(start, removed, words, from, count);
            return;
        }
        int kept = Math.min(size, newSize);
        // Any words will do for a new place, since one of the pairs fills it.
        splice(kept, size - kept, words, from, newSize - kept);
        for (int pair = from; pair < from + count; pair += 2) {
            set(words[pair], words[pair + 1]);
        }
    }

    /** Puts some of these words in the place of the items that are removed. */
    private void splice(int start, int removed, int[] words, int from, int count) {
        int after = size - start - removed;
        boolean moves = removed != count && after > 4 * BLOCK;
        if (removed + count > 4 * BLOCK || (blockCount == 0 && !moves)) {
            flat = spliced(flatten(), size, start, removed, count);
            System.arraycopy(words, from, flat, start, count);
            size += count - removed;
            return;
        } else if (blockCount == 0) {
            cutIntoBlocks();
        }
        int both = Math.min(removed, count);
        for (int at = 0; at < both; at++) {
            set(start + at, words[from + at]);
        }
        if (count > both) {
            insert(start + both, words, from + both, count - both);
        } else {
            remove(start + both, removed - both);
        }
    }

    /** Moves what follows the removed items, to leave room for this many. */
    private static int[] spliced(int[] items, int length, int start, int removed, int room) {
        int needed = length - removed + room;
        int[] result = needed <= items.length ? items : Arrays.copyOf(items, needed * 3 / 2 + 4);
        if (removed != room && start + removed < length) {
            System.arraycopy(
                    items, start + removed, result, start + room, length - start - removed);
        }
        return result;
    }

    private void cutIntoBlocks() {
        blockCount = Math.ceilDiv(size, BLOCK);
        blocks = new int[blockCount][];
        lengths = new int[blockCount];
        for (int block = 0; block < blockCount; block++) {
            lengths[block] = Math.min(BLOCK, size - block * BLOCK);
            // With room to grow. What lies past its length is never read.
            blocks[block] =
                    Arrays.copyOfRange(flat, block * BLOCK, (block + 1) * BLOCK + BLOCK / 4);
        }
        flat = NOTHING;
        addUp();
    }

    private void insert(int index, int[] words, int from, int count) {
        long place = index == size ? placeOfEnd() : placeOf(index);
        int block = (int) (place >> 32);
        blocks[block] = spliced(blocks[block], lengths[block], (int) place, 0, count);
        System.arraycopy(words, from, blocks[block], (int) place, count);
        grown(block, count);
        if (lengths[block] > 2 * BLOCK) {
            int half = lengths[block] / 2;
            int[] rest = Arrays.copyOfRange(blocks[block], half, lengths[block]);
            blocks = Arrays.copyOf(blocks, blockCount + 1);
            System.arraycopy(blocks, block + 1, blocks, block + 2, blockCount - block - 1);
            blocks[block + 1] = rest;
            lengths = spliced(lengths, blockCount++, block + 1, 0, 1);
            lengths[block] = half;
            lengths[block + 1] = rest.length;
            addUp();
        }
    }

    /** A block that becomes empty stays, since there are never many in one chapter. */
    private void remove(int index, int count) {
        for (int left = count; left > 0; ) {
            long place = placeOf(index);
            int block = (int) (place >> 32);
            int here = Math.min(left, lengths[block] - (int) place);
            blocks[block] = spliced(blocks[block], lengths[block], (int) place, here, 0);
            grown(block, -here);
            left -= here;
        }
    }

    private void addUp() {
        sums = new int[blockCount + 1];
        for (int at = 1; at <= blockCount; at++) {
            sums[at] += lengths[at - 1];
            if (at + (at & -at) <= blockCount) {
                sums[at + (at & -at)] += sums[at];
            }
        }
    }

    private void grown(int block, int by) {
        for (int at = block + 1; at <= blockCount; at += at & -at) {
            sums[at] += by;
        }
        lengths[block] += by;
        size += by;
    }

    /** An item's block in the high half, and its index there in the low half. */
    private long placeOf(int index) {
        int block = 0;
        int within = index;
        for (int stride = Integer.highestOneBit(blockCount); stride > 0; stride >>= 1) {
            if (block + stride <= blockCount && sums[block + stride] <= within) {
                block += stride;
                within -= sums[block];
            }
        }
        return (long) block << 32 | within;
    }

    private long placeOfEnd() {
        return (long) (blockCount - 1) << 32 | lengths[blockCount - 1];
    }
}
