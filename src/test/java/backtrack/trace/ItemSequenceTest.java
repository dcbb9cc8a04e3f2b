package backtrack.trace;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

import java.util.Arrays;
import java.util.Random;

class ItemSequenceTest {
    @Test
    void anySplicesLeaveWhatTheyLeaveInAPlainArray() {
        Random random = new Random(1);
        int[] plain = random.ints(6000).toArray();
        ItemSequence items = new ItemSequence(plain.clone());
        for (int change = 0; change < 3000; change++) {
            // It grows and shrinks in turn, so that blocks are both split and emptied.
            boolean growing = change / 100 % 2 == 0;
            int most = change % 500 == 499 ? 3000 : random.nextBoolean() ? 4 : 500;
            int start = random.nextBoolean() ? 0 : random.nextInt(plain.length + 1);
            int removed = Math.min(random.nextInt(growing ? 3 : most), plain.length - start);
            int[] added = random.ints(random.nextInt(growing ? most : 3)).toArray();
            int[] next = Arrays.copyOf(plain, plain.length - removed + added.length);
            System.arraycopy(added, 0, next, start, added.length);
            System.arraycopy(
                    plain,
                    start + removed,
                    next,
                    start + added.length,
                    plain.length - start - removed);
            plain = next;
            items.change(start, removed, plain.length, added, 0, added.length);
            if (change % 50 == 0) {
                int[] read = new int[items.size()];
                Arrays.setAll(read, items::get);
                assertThat(Arrays.mismatch(read, plain))
                        .as("after change %d", change)
                        .isEqualTo(-1);
            }
        }
    }
}
