package backtrack.trace;

import org.jspecify.annotations.Nullable;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.HashMap;
import java.util.Map;

/**
 * Reads the private fields of {@code java.util}, which a worker's command line opens. Only speed
 * depends on them: where a JDK lacks one, the recorder compares the whole collection instead.
 */
final class JdkFields {
    private static final ClassValue<Map<String, Field>> FIELDS =
            new ClassValue<>() {
                @Override
                protected Map<String, Field> computeValue(Class<?> of) {
                    Class<?> parent = of.getSuperclass();
                    Map<String, Field> fields =
                            new HashMap<>(parent == null ? Map.of() : get(parent));
                    if (of.getPackageName().equals("java.util")) {
                        for (Field field : of.getDeclaredFields()) {
                            if (!Modifier.isStatic(field.getModifiers())
                                    && field.trySetAccessible()) {
                                fields.put(field.getName(), field);
                            }
                        }
                    }
                    return fields;
                }
            };

    private JdkFields() {}

    static boolean has(Class<?> of, String name) {
        return FIELDS.get(of).containsKey(name);
    }

    /**
     * The value of a field, which may be inherited.
     *
     * @throws IllegalStateException if it cannot be read
     */
    static @Nullable Object read(Object object, String name) {
        Field field = FIELDS.get(object.getClass()).get(name);
        if (field == null) {
            throw new IllegalStateException(object.getClass() + " has no open field " + name);
        }
        try {
            return field.get(object);
        } catch (IllegalAccessException e) {
            throw new IllegalStateException(e);
        }
    }

    static int readInt(Object object, String name) {
        return (Integer) require(object, name);
    }

    static Object require(Object object, String name) {
        Object value = read(object, name);
        if (value == null) {
            throw new IllegalStateException(name + " is null in a " + object.getClass());
        }
        return value;
    }
}
