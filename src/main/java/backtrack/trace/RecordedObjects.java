package backtrack.trace;

import org.jspecify.annotations.Nullable;

import java.util.Arrays;

/**
 * The objects that a chapter has described so far, by id. A checkpoint may describe 200,000, and a
 * view shows a few, so each is only noted until it is asked for.
 */
final class RecordedObjects {
    private final IntList chapter;
    private final SymbolTable symbols;

    // A hash table with open addressing. No object has the id 0.
    private int[] ids = new int[64];
    private int[] describedAt = new int[64];
    private @Nullable RecordedObject[] made = new RecordedObject[64];
    private int count;

    RecordedObjects(IntList chapter, SymbolTable symbols) {
        this.chapter = chapter;
        this.symbols = symbols;
    }

    void clear() {
        Arrays.fill(ids, 0);
        Arrays.fill(made, null);
        count = 0;
    }

    /** Notes the position in the chapter of an {@link Opcodes#THING}. */
    void described(int id, int at) {
        if (count * 2 >= ids.length) {
            grow();
        }
        put(id, at, null);
    }

    @Nullable RecordedObject get(int id) {
        int slot = slotOf(id);
        if (ids[slot] != 0 && made[slot] == null) {
            int[] words = chapter.words;
            int at = describedAt[slot];
            int[] items = Arrays.copyOfRange(words, at + 4, at + 4 + words[at + 3]);
            made[slot] = new RecordedObject(id, symbols.type(words[at + 1]), words[at + 2], items);
        }
        return made[slot];
    }

    private void put(int id, int at, @Nullable RecordedObject object) {
        int slot = slotOf(id);
        count += ids[slot] == 0 ? 1 : 0;
        ids[slot] = id;
        describedAt[slot] = at;
        made[slot] = object;
    }

    /** Ids come in long runs, which would pile up if they were not scattered. */
    private int slotOf(int id) {
        int mask = ids.length - 1;
        int slot = (id * 0x9E3779B9) >>> Integer.numberOfLeadingZeros(mask);
        while (ids[slot] != id && ids[slot] != 0) {
            slot = (slot + 1) & mask;
        }
        return slot;
    }

    private void grow() {
        int[] oldIds = ids;
        int[] oldAt = describedAt;
        @Nullable RecordedObject[] oldMade = made;
        ids = new int[oldIds.length * 2];
        describedAt = new int[ids.length];
        made = new RecordedObject[ids.length];
        count = 0;
        for (int slot = 0; slot < oldIds.length; slot++) {
            if (oldIds[slot] != 0) {
                put(oldIds[slot], oldAt[slot], oldMade[slot]);
            }
        }
    }
}
