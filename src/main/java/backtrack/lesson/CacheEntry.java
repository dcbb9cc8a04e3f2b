package backtrack.lesson;

import backtrack.lesson.diagram.DiagramContent;
import backtrack.lesson.diagram.DiagramException;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InvalidClassException;
import java.io.ObjectInputFilter;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.ObjectStreamClass;
import java.io.OutputStream;
import java.io.Serializable;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;

/**
 * A parsed lesson in Java's own serialisation, gzipped for the checksum. Files are named from the
 * lesson's folder, so an entry holds wherever that moves.
 */
record CacheEntry(
        LessonFolder.Used used,
        String id,
        String title,
        int number,
        List<Block> blocks,
        List<AuthorWarning> remarks,
        List<Lesson.Link> links,
        List<Path> parts,
        List<Integer> lines,
        CoursePlace place)
        implements Serializable {
    private record FileName(String name) implements Serializable {}

    private record DiagramText(String kind, String source, List<TextSpan> caption, boolean playable)
            implements Serializable {}

    static byte[] bytes(Lesson lesson, LessonFolder folder) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (var out = new Output(new GZIPOutputStream(bytes), folder)) {
            out.writeObject(
                    new CacheEntry(
                            folder.used(),
                            lesson.id(),
                            lesson.title(),
                            lesson.number(),
                            lesson.blocks(),
                            lesson.remarks(),
                            lesson.links(),
                            lesson.parts(),
                            lesson.lines(),
                            lesson.place()));
        }
        return bytes.toByteArray();
    }

    /** Gives nothing if the bytes are no entry, or a file that the lesson uses has changed. */
    static Optional<Lesson> read(byte[] bytes, Path file, LessonFolder folder) {
        // Reading to the end is what checks the sum, so that comes before any object is made.
        try (var unzipped = new GZIPInputStream(new ByteArrayInputStream(bytes));
                var in = new Input(new ByteArrayInputStream(unzipped.readAllBytes()), folder)) {
            return in.readObject() instanceof CacheEntry it && folder.unchanged(it.used)
                    ? Optional.of(
                            new Lesson(
                                    it.id,
                                    it.title,
                                    it.number,
                                    file,
                                    it.blocks,
                                    it.remarks,
                                    it.links,
                                    it.parts,
                                    folder.encoding(),
                                    it.lines,
                                    it.place))
                    : Optional.empty();
        } catch (IOException | ClassNotFoundException | RuntimeException _) {
            return Optional.empty();
        }
    }

    private static final class Output extends ObjectOutputStream {
        private final LessonFolder folder;

        Output(OutputStream out, LessonFolder folder) throws IOException {
            super(out);
            this.folder = folder;
            enableReplaceObject(true);
        }

        @Override
        protected Object replaceObject(Object part) {
            return switch (part) {
                case Path file -> new FileName(folder.name(file));
                case Block.Diagram it ->
                        new DiagramText(it.kind(), it.source(), it.caption(), it.playable());
                default -> part;
            };
        }
    }

    private static final class Input extends ObjectInputStream {
        /** It is also asked about what {@link #resolveObject} gives, hence the paths. */
        private static final ObjectInputFilter ONLY_LESSONS =
                ObjectInputFilter.Config.createFilter(
                        "maxdepth=200;maxarray=1000000;backtrack.lesson.**;sun.nio.fs.*;java.lang.*;"
                            + "java.util.CollSer;java.util.ImmutableCollections$*;!*");

        private final LessonFolder folder;

        Input(InputStream in, LessonFolder folder) throws IOException {
            super(in);
            this.folder = folder;
            enableResolveObject(true);
            setObjectInputFilter(ONLY_LESSONS);
        }

        /**
         * Java would read a record whose fields have since changed, and leave the new ones null.
         */
        @Override
        protected Class<?> resolveClass(ObjectStreamClass stored)
                throws IOException, ClassNotFoundException {
            Class<?> type = super.resolveClass(stored);
            if (type.isRecord()
                    && !fields(stored).equals(fields(ObjectStreamClass.lookupAny(type)))) {
                throw new InvalidClassException(stored.getName());
            }
            return type;
        }

        private static String fields(ObjectStreamClass type) {
            return Arrays.toString(type.getFields());
        }

        @Override
        protected Object resolveObject(Object part) throws IOException {
            try {
                return switch (part) {
                    case FileName(String name) -> folder.root().resolve(name);
                    case DiagramText(
                                    String kind,
                                    String source,
                                    List<TextSpan> caption,
                                    boolean playable) ->
                            new Block.Diagram(
                                    kind,
                                    source,
                                    caption,
                                    DiagramContent.read(kind, source),
                                    playable);
                    default -> part;
                };
            } catch (DiagramException e) {
                throw new IOException(e);
            }
        }
    }
}
