package backtrack.puzzle.solving;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Random numbers that depend on the seed alone, on every JDK: the SplitMix64 of Steele, Lea and
 * Flood. Unlike those of {@code java.util.Random}, the first numbers of near seeds are unrelated.
 */
public final class SeededRandom {
    private long state;

    public SeededRandom(long seed) {
        state = seed;
    }

    /** A number from 0 up to, but not including, the bound. */
    public int below(int bound) {
        state += 0x9e3779b97f4a7c15L;
        long mixed = (state ^ (state >>> 30)) * 0xbf58476d1ce4e5b9L;
        mixed = (mixed ^ (mixed >>> 27)) * 0x94d049bb133111ebL;
        return (int) Long.remainderUnsigned(mixed ^ (mixed >>> 31), bound);
    }

    public <T> T pick(List<T> items) {
        return items.get(below(items.size()));
    }

    public int pick(int[] numbers) {
        return numbers[below(numbers.length)];
    }

    public <T> List<T> shuffled(List<T> items) {
        List<T> shuffled = new ArrayList<>(items);
        for (int left = shuffled.size(); left > 1; left--) {
            Collections.swap(shuffled, left - 1, below(left));
        }
        return shuffled;
    }

    /** The numbers from 0 up to {@code count}, in random order. */
    public List<Integer> shuffled(int count) {
        return shuffled(IntStream.range(0, count).boxed().toList());
    }
}
