package backtrack.trace;

import java.util.Arrays;

/** A growing run of words, with its fields bare because the hot loops index it. */
final class IntList {
    int[] words = new int[1024];
    int size;

    void reserve(int more) {
        if (size + more > words.length) {
            words = Arrays.copyOf(words, Math.max(size + more, words.length * 2));
        }
    }

    void add(int word) {
        reserve(1);
        words[size++] = word;
    }

    /** Adds a count and then that many values. */
    void addCounted(int[] values, int from, int count) {
        reserve(count + 1);
        words[size++] = count;
        System.arraycopy(values, from, words, size, count);
        size += count;
    }
}
