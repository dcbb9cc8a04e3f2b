package backtrack.trace;

import org.jspecify.annotations.Nullable;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The objects that a chapter has described so far, by id. A checkpoint may describe 200,000, and a
 * view shows a few, so each is only noted until it is asked for. Ids come in runs, and so are kept
 * in pages: a hash table would miss the processor's cache at each one.
 */
final class RecordedObjects {
    private static final int PAGE = 64;

    private final IntList chapter;
    private final SymbolTable symbols;
    private final List<RecordedObject> made = new ArrayList<>();

    /**
     * The pages, of which the first stays blank. An id's entry is 0 if it has no description, one
     * more than that description's position, or the complement of an index in {@link #made}.
     */
    private final IntList entries = new IntList();

    /** Where each page starts among the entries. */
    private int[] pageStarts = new int[16];

    private final IntList pagesInUse = new IntList();

    /** So many of those made are a bookmark's too. Each is copied when it is asked for. */
    private int shared;

    RecordedObjects(IntList chapter, SymbolTable symbols) {
        this.chapter = chapter;
        this.symbols = symbols;
        clear();
    }

    void clear() {
        for (int at = 0; at < pagesInUse.size; at++) {
            pageStarts[pagesInUse.words[at]] = 0;
        }
        Arrays.fill(entries.words, 0, entries.size, 0);
        entries.size = PAGE;
        pagesInUse.size = 0;
        made.clear();
        shared = 0;
    }

    /** What it holds now, to be read only by {@link #restore}. */
    RecordedObjects frozen() {
        made.subList(shared, made.size()).forEach(RecordedObject::freeze);
        shared = made.size();
        RecordedObjects frozen = new RecordedObjects(new IntList(), symbols);
        frozen.restore(this);
        return frozen;
    }

    /** The chapter must be the one that the other was frozen in. */
    void restore(RecordedObjects other) {
        clear();
        copy(other.entries, entries);
        copy(other.pagesInUse, pagesInUse);
        pageStarts = other.pageStarts.clone();
        made.addAll(other.made);
        shared = made.size();
    }

    private static void copy(IntList from, IntList to) {
        to.size = 0;
        to.reserve(from.size);
        System.arraycopy(from.words, 0, to.words, 0, from.size);
        to.size = from.size;
    }

    /** Notes the position in the chapter of an {@link Opcodes#THING}. */
    void described(int id, int at) {
        int page = id / PAGE;
        if (page >= pageStarts.length) {
            pageStarts = Arrays.copyOf(pageStarts, page * 2);
        }
        if (pageStarts[page] == 0) {
            pageStarts[page] = entries.size;
            pagesInUse.add(page);
            entries.reserve(PAGE);
            entries.size += PAGE;
        }
        entries.words[pageStarts[page] + id % PAGE] = at + 1;
    }

    @Nullable RecordedObject get(int id) {
        if (id < 0 || id / PAGE >= pageStarts.length) {
            return null;
        }
        int place = pageStarts[id / PAGE] + id % PAGE;
        int entry = entries.words[place];
        if (entry == 0 || ~entry >= shared) {
            return entry == 0 ? null : made.get(~entry);
        }
        entries.words[place] = ~made.size();
        made.add(entry < 0 ? made.get(~entry).copy() : read(id, entry - 1));
        return made.getLast();
    }

    private RecordedObject read(int id, int at) {
        int[] words = chapter.words;
        int[] items = Arrays.copyOfRange(words, at + 4, at + 4 + words[at + 3]);
        return new RecordedObject(id, symbols.type(words[at + 1]), words[at + 2], items);
    }
}
