package backtrack.trace;

import java.util.Arrays;

/**
 * The {@link PackedValue}s in one object. They lie in one array until a change would move many of
 * them. From then on they lie in blocks, so that a small change anywhere moves one block at most.
 */
final class ItemSequence {
    /** In place of a number removed: the words are pairs of an index and its new value. */
    static final int SCATTERED = -1;

    private static final int BLOCK = 1024;
    private static final int[][] NO_BLOCKS = {};
    private static final int[] NOTHING = {};

    private int[] flat;
    private int[][] blocks = NO_BLOCKS;

    /** The index of each block's first item, and then the size. */
    private int[] starts = NOTHING;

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
        int block = blockOf(index);
        return blocks[block][index - starts[block]];
    }

    void set(int index, int value) {
        if (blockCount == 0) {
            flat[index] = value;
        } else {
            int block = blockOf(index);
            blocks[block][index - starts[block]] = value;
        }
    }

    /** An array that starts with the items. It is no copy, and is good until the next change. */
    int[] flatten() {
        if (blockCount > 0) {
            flat = new int[size];
            for (int block = 0; block < blockCount; block++) {
                System.arraycopy(blocks[block], 0, flat, starts[block], lengthOf(block));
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
        boolean moves = removed != count && after > 2 * BLOCK;
        if (removed + count > BLOCK || (blockCount == 0 && !moves)) {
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
        starts = new int[blockCount + 1];
        for (int block = 0; block < blockCount; block++) {
            starts[block + 1] = Math.min(size, starts[block] + BLOCK);
            blocks[block] = Arrays.copyOfRange(flat, starts[block], starts[block + 1]);
        }
        flat = NOTHING;
    }

    private void insert(int index, int[] words, int from, int count) {
        int block = blockOf(index);
        int within = index - starts[block];
        blocks[block] = spliced(blocks[block], lengthOf(block), within, 0, count);
        System.arraycopy(words, from, blocks[block], within, count);
        grown(block, count);
        if (lengthOf(block) > 2 * BLOCK) {
            int[] rest = Arrays.copyOfRange(blocks[block], BLOCK, lengthOf(block));
            blocks = Arrays.copyOf(blocks, blockCount + 1);
            System.arraycopy(blocks, block + 1, blocks, block + 2, blockCount - block - 1);
            blocks[block + 1] = rest;
            starts = spliced(starts, ++blockCount, block + 1, 0, 1);
            starts[block + 1] = starts[block] + BLOCK;
        }
    }

    private void remove(int index, int count) {
        for (int left = count; left > 0; ) {
            int block = blockOf(index);
            int within = index - starts[block];
            int here = Math.min(left, lengthOf(block) - within);
            blocks[block] = spliced(blocks[block], lengthOf(block), within, here, 0);
            grown(block, -here);
            left -= here;
            if (lengthOf(block) == 0) {
                System.arraycopy(blocks, block + 1, blocks, block, blockCount - block - 1);
                starts = spliced(starts, blockCount-- + 1, block, 1, 0);
            }
        }
    }

    private void grown(int block, int by) {
        for (int later = block + 1; later <= blockCount; later++) {
            starts[later] += by;
        }
        size += by;
    }

    private int lengthOf(int block) {
        return starts[block + 1] - starts[block];
    }

    private int blockOf(int index) {
        int found = Arrays.binarySearch(starts, 0, blockCount, index);
        return found >= 0 ? found : -found - 2;
    }
}
