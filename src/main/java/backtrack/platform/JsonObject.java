package backtrack.platform;

import com.fasterxml.jackson.jr.ob.JSON;

import org.jspecify.annotations.Nullable;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.LinkedHashMap;
import java.util.Optional;

/** The fields of a JSON object that is to be written, in the order that they are given. */
public final class JsonObject extends LinkedHashMap<String, @Nullable Object> {
    private static final JSON WITH_NULLS = JSON.std.with(JSON.Feature.WRITE_NULL_PROPERTIES);

    /** An {@link Optional} is written as what it holds, or as null. */
    public JsonObject with(String name, @Nullable Object value) {
        put(name, value instanceof Optional<?> maybe ? maybe.orElse(null) : value);
        return this;
    }

    /** On one line. */
    public String text() {
        try {
            return WITH_NULLS.asString(this);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
