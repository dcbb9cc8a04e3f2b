package backtrack.trace;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

/** Something that steps refer to by number, so that a step need not spell it out. */
public sealed interface Symbol {
    /** A cell or a source file. */
    record Source(String name, String text) implements Symbol {}

    /**
     * A method, constructor, lambda or top-level statement.
     *
     * @param variables its parameters first, with {@code this} before them if it has one
     * @param globals the names of the globals that its code mentions
     */
    record Routine(
            String owner, String name, int parameters, List<String> variables, List<String> globals)
            implements Symbol {
        /** Whether this is JShell's wrapper round a statement, which the learner never sees. */
        public boolean isTopLevel() {
            return name.startsWith("do_it");
        }

        public boolean isLambda() {
            return name.startsWith("lambda$");
        }

        public boolean hasThis() {
            return parameters > 0 && variables.getFirst().equals("this");
        }
    }

    /**
     * A place where a line starts to run.
     *
     * @param scope one bit for each of the routine's first 64 variables that is in scope there
     */
    record Site(int source, int line, long scope) implements Symbol {}

    /** A static field, or a variable at the top level of a cell. */
    record Global(String name) implements Symbol {}

    /** The name of an instance field. */
    record Field(String name) implements Symbol {}

    /** The class of a {@link RecordedObject}. */
    record Type(String name, RecordedObject.Kind kind, List<String> fields) implements Symbol {}

    default void writeTo(DataOutput out) throws IOException {
        switch (this) {
            case Source(String name, String text) -> write(out, 'S', List.of(name, text));
            case Global(String name) -> write(out, 'G', List.of(name));
            case Field(String name) -> write(out, 'F', List.of(name));
            case Routine routine -> {
                write(out, 'R', List.of(routine.owner(), routine.name()));
                write(out, routine.parameters(), routine.variables());
                write(out, routine.globals());
            }
            case Type(String name, RecordedObject.Kind kind, List<String> fields) -> {
                write(out, 'T', List.of(name, kind.name()));
                write(out, fields);
            }
            case Site(int source, int line, long scope) -> {
                write(out, 'L', List.of());
                out.writeInt(source);
                out.writeInt(line);
                out.writeLong(scope);
            }
        }
    }

    static Symbol readFrom(DataInput in) throws IOException {
        int tag = in.readInt();
        List<String> texts = texts(in);
        return switch (tag) {
            case 'S' -> new Source(texts.get(0), texts.get(1));
            case 'G' -> new Global(texts.get(0));
            case 'F' -> new Field(texts.get(0));
            case 'R' -> new Routine(texts.get(0), texts.get(1), in.readInt(), texts(in), texts(in));
            case 'T' ->
                    new Type(texts.get(0), RecordedObject.Kind.valueOf(texts.get(1)), texts(in));
            case 'L' -> new Site(in.readInt(), in.readInt(), in.readLong());
            default -> throw new IOException("unknown symbol " + tag);
        };
    }

    private static void write(DataOutput out, int number, List<String> texts) throws IOException {
        out.writeInt(number);
        write(out, texts);
    }

    private static void write(DataOutput out, List<String> texts) throws IOException {
        out.writeInt(texts.size());
        for (String text : texts) {
            byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
            out.writeInt(bytes.length);
            out.write(bytes);
        }
    }

    private static List<String> texts(DataInput in) throws IOException {
        List<String> texts = new ArrayList<>();
        for (int left = in.readInt(); left > 0; left--) {
            byte[] bytes = new byte[in.readInt()];
            in.readFully(bytes);
            texts.add(new String(bytes, StandardCharsets.UTF_8));
        }
        return List.copyOf(texts);
    }
}
