package support;

import java.util.AbstractList;
import java.util.List;
import java.util.function.Supplier;

/** Measures a search by how often it reads its input, and stops one that reads too often. */
public final class ReadLimit {
    private static final class Exceeded extends RuntimeException {}

    private final int most;
    private int reads;

    public ReadLimit(int most) {
        this.most = most;
    }

    /** The same items, in a List that counts each one that is read. */
    public <T> List<T> counting(List<T> items) {
        return new AbstractList<>() {
            @Override
            public T get(int index) {
                T item = items.get(index);
                if (++reads == most + 1) throw new Exceeded();
                return item;
            }

            @Override
            public int size() {
                return items.size();
            }
        };
    }

    /** Calls the code, and expects this result within the limit. */
    public void expect(Example example, Object expected, Supplier<?> call) {
        Object got =
                example.run(
                        () -> {
                            try {
                                return call.get();
                            } catch (Exceeded stopped) {
                                return null;
                            }
                        });
        if (reads > most) {
            example.fail(
                    "an answer after reading at most " + most + " items of the input",
                    "it was still reading them");
        }
        example.expect(expected, got);
    }
}
