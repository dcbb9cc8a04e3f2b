package backtrack.trace;

import org.jspecify.annotations.Nullable;

import java.util.Arrays;
import java.util.function.ObjIntConsumer;

/**
 * The last value given to each static field. Reading the fields themselves by reflection would
 * initialise their classes sooner than the program does.
 */
final class StaticFieldValues {
    private static final Object NULL = new Object();

    private volatile @Nullable Object[] values = new Object[0];

    /** Makes room for a global, before any code that assigns it is loaded. */
    synchronized void declare(int global) {
        if (global >= values.length) {
            values = Arrays.copyOf(values, global * 2 + 1);
        }
    }

    void set(int global, @Nullable Object value) {
        values[global] = value == null ? NULL : value;
    }

    void forEach(ObjIntConsumer<@Nullable Object> action) {
        @Nullable Object[] all = values;
        for (int global = 0; global < all.length; global++) {
            if (all[global] != null) {
                action.accept(all[global] == NULL ? null : all[global], global);
            }
        }
    }
}
