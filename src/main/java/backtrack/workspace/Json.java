package backtrack.workspace;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;

import org.jspecify.annotations.Nullable;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * One JSON object, whose getters insist on the type: a wrong one means that the file is damaged.
 */
record Json(Map<?, ?> fields) {
    /** The bytes are not what this kit writes. */
    static final class DamageException extends Exception {
        DamageException(String message) {
            super(message);
        }
    }

    private static final JsonFactory FACTORY =
            JsonFactory.builder().enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION).build();

    static Json parse(byte[] bytes) throws DamageException {
        try (JsonParser parser = FACTORY.createParser(bytes)) {
            if (parser.nextToken() == JsonToken.START_OBJECT
                    && read(parser) instanceof Map<?, ?> fields
                    && parser.nextToken() == null) {
                return new Json(fields);
            }
            throw new DamageException("it is not one JSON object");
        } catch (IOException e) {
            throw new DamageException(
                    e instanceof JsonProcessingException json && json.getLocation() != null
                            ? "line " + json.getLocation().getLineNr() + " is not valid JSON"
                            : "it is not valid JSON");
        }
    }

    <T> T get(String name, Class<T> type, T absent) throws DamageException {
        Object value = fields.get(name);
        return value == null ? absent : as(type, value, name);
    }

    Json object(String name) throws DamageException {
        return new Json(get(name, Map.class, Map.of()));
    }

    List<?> list(String name) throws DamageException {
        return get(name, List.class, List.of());
    }

    Set<String> texts(String name) throws DamageException {
        Set<String> texts = new HashSet<>();
        for (Object item : list(name)) {
            texts.add(as(String.class, item, name));
        }
        return texts;
    }

    Map<String, String> textsByName(String name) throws DamageException {
        Map<String, String> texts = new HashMap<>();
        for (Map.Entry<?, ?> entry : object(name).fields().entrySet()) {
            String key = entry.getKey().toString();
            texts.put(key, as(String.class, entry.getValue(), key));
        }
        return texts;
    }

    static <T> T as(Class<T> type, @Nullable Object value, String name) throws DamageException {
        if (value == null || !type.isInstance(value)) {
            throw new DamageException(
                    "\"" + name + "\" is missing or holds the wrong kind of value");
        }
        return type.cast(value);
    }

    byte[] bytes() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (JsonGenerator out = FACTORY.createGenerator(bytes)) {
            DefaultIndenter indent = new DefaultIndenter("  ", "\n");
            Separators separators =
                    Separators.createDefaultInstance()
                            .withObjectFieldValueSpacing(Separators.Spacing.AFTER);
            out.setPrettyPrinter(
                    new DefaultPrettyPrinter(separators)
                            .withArrayIndenter(indent)
                            .withObjectIndenter(indent));
            write(out, fields);
            out.writeRaw('\n');
        }
        return bytes.toByteArray();
    }

    private static Object read(JsonParser parser) throws IOException {
        return switch (parser.currentToken()) {
            case START_OBJECT -> {
                Map<String, Object> fields = new LinkedHashMap<>();
                while (parser.nextToken() != JsonToken.END_OBJECT) {
                    String name = parser.currentName();
                    if (parser.nextToken() != JsonToken.VALUE_NULL) {
                        fields.put(name, read(parser));
                    }
                }
                yield fields;
            }
            case START_ARRAY -> {
                List<Object> items = new ArrayList<>();
                while (parser.nextToken() != JsonToken.END_ARRAY) {
                    items.add(read(parser));
                }
                yield items;
            }
            case VALUE_STRING -> parser.getText();
            case VALUE_TRUE, VALUE_FALSE -> parser.getBooleanValue();
            default -> parser.getNumberValue();
        };
    }

    private static void write(JsonGenerator out, Object value) throws IOException {
        switch (value) {
            case Map<?, ?> fields -> {
                out.writeStartObject();
                for (Map.Entry<?, ?> field : fields.entrySet()) {
                    out.writeFieldName(field.getKey().toString());
                    write(out, field.getValue());
                }
                out.writeEndObject();
            }
            case List<?> items -> {
                out.writeStartArray();
                for (Object item : items) {
                    write(out, item);
                }
                out.writeEndArray();
            }
            default -> out.writeObject(value);
        }
    }
}
