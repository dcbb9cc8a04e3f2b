package backtrack.trace;

import org.jspecify.annotations.Nullable;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;

/** Says which of the values that a test saw may be added to a recording that lacks them. */
final class KeptValues {
    private static final ClassValue<Boolean> UNCHANGING =
            new ClassValue<>() {
                @Override
                protected Boolean computeValue(Class<?> type) {
                    if (!type.isRecord()) {
                        return isScalar(type);
                    }
                    for (Field field : type.getDeclaredFields()) {
                        if (!Modifier.isStatic(field.getModifiers())
                                && !isScalar(field.getType())) {
                            return false;
                        }
                    }
                    return true;
                }
            };

    private KeptValues() {}

    /**
     * Any other object would be watched from then on, and its changes would be steps that the run
     * has only because it was tested.
     */
    static boolean neverChanges(@Nullable Object value) {
        return value == null || value instanceof Integer || UNCHANGING.get(value.getClass());
    }

    private static boolean isScalar(Class<?> type) {
        return type.isPrimitive()
                || type == String.class
                || type == Character.class
                || type == Boolean.class
                || Enum.class.isAssignableFrom(type)
                || (type.getSuperclass() == Number.class
                        && type.getPackageName().matches("java\\.(lang|math)"));
    }
}
