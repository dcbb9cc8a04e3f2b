package backtrack.workspace;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import backtrack.lesson.LessonException;
import backtrack.lesson.TextDigest;
import backtrack.lesson.TextFileReader;
import backtrack.platform.FileFailures;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A file of a learner's work, held in memory on its way to another workspace or to be graded. */
public final class WorkFile {
    public static final int MOST_BYTES = 1 << 20;

    /** The folder, inside a course's own, with what an assignment carries of that course. */
    public static final String FROM_TEACHER = "from-teacher";

    /** A name that stays in its folder on any system: never {@code ..} or a drive. */
    private static final String NAME = "(?![.\\s])[^/\\\\:*?\"<>|\\p{Cc}]{1,150}";

    /** Which paths travel. The rest of a workspace the kit can make again. */
    public static final Pattern PATHS =
            Pattern.compile(
                    String.join(
                                    "|",
                                    "(courses/NAME/)?exercises/NAME/src(/NAME){1,8}\\.java",
                                    "(courses/NAME/)?(progress|lessons/KEY)\\.json",
                                    "courses/NAME/course\\.json",
                                    "courses/NAME/" + FROM_TEACHER + "(/NAME){1,8}",
                                    "((games|assignments)/KEY|assignment|versions)\\.json",
                                    "puzzles/NAME\\.txt")
                            .replace("NAME", NAME)
                            .replace("KEY", "[\\w-]{1,150}"));

    private static final List<String> TOPS =
            List.of(
                    "assignment.json",
                    "assignments",
                    "courses",
                    "exercises",
                    "games",
                    "lessons",
                    "progress.json",
                    "puzzles",
                    "versions.json");
    private static final int DEEPEST = 13;
    private static final Pattern PLACE =
            Pattern.compile("(?:courses/([^/]+)/)?(?:exercises/([^/]+)/src/)?.*");

    private final String path;
    private final FileTime modified;
    private final byte[] bytes;

    /** The path is from the top of a workspace or an upload, with forward slashes. */
    public WorkFile(String path, FileTime modified, byte[] bytes) {
        this.path = path;
        this.modified = modified;
        this.bytes = bytes;
    }

    /**
     * Those of a workspace whose paths are wanted, in order. Links are followed, as a check follows
     * them.
     *
     * @throws UncheckedIOException with a message for the learner, if one cannot be read
     */
    public static List<WorkFile> in(Path workspace, Predicate<String> wanted) {
        List<WorkFile> work = new ArrayList<>();
        for (Path top : TOPS.stream().map(workspace::resolve).filter(Files::exists).toList()) {
            for (Path file : under(top)) {
                String path = workspace.relativize(file).toString().replace('\\', '/');
                if (PATHS.matcher(path).matches() && wanted.test(path)) {
                    work.add(read(workspace, path));
                }
            }
        }
        return work;
    }

    private static List<Path> under(Path top) {
        try (Stream<Path> all = Files.walk(top, DEEPEST, FileVisitOption.FOLLOW_LINKS)) {
            return all.filter(file -> !Files.isDirectory(file)).sorted().toList();
        } catch (IOException e) {
            throw unreadable(top, e);
        } catch (UncheckedIOException e) {
            throw unreadable(top, e.getCause() == null ? new IOException(e) : e.getCause());
        }
    }

    public static WorkFile read(Path workspace, String path) {
        Path file = workspace.resolve(path);
        try {
            if (!Files.isRegularFile(file)) {
                throw new IOException("it is not an ordinary file");
            }
            return new WorkFile(path, Files.getLastModifiedTime(file), Files.readAllBytes(file));
        } catch (IOException e) {
            throw unreadable(file, e);
        }
    }

    private static UncheckedIOException unreadable(Path file, IOException failure) {
        return new UncheckedIOException(
                "Cannot read " + file + ": " + FileFailures.cause(failure) + ".", failure);
    }

    public String path() {
        return path;
    }

    public String name() {
        return path.substring(path.lastIndexOf('/') + 1);
    }

    public FileTime modified() {
        return modified;
    }

    public byte[] bytes() {
        return bytes;
    }

    /** The folder under {@code courses/} that it is in, or "". */
    public String course() {
        return place(1);
    }

    /** The id of the exercise whose answer it is part of, or "". */
    public String exercise() {
        return place(2);
    }

    private String place(int group) {
        Matcher place = PLACE.matcher(path);
        return place.matches() && place.group(group) != null ? place.group(group) : "";
    }

    /** Whether it is this file, at the top of a workspace or of a course's folder there. */
    public boolean is(String file) {
        return path.equals(course().isEmpty() ? file : "courses/" + course() + "/" + file);
    }

    public boolean isFromTeacher() {
        return path.startsWith("courses/" + course() + "/" + FROM_TEACHER + "/");
    }

    public WorkFile movedTo(String other) {
        return new WorkFile(other, modified, bytes);
    }

    public WorkFile movedToCourse(String other) {
        return movedTo("courses/" + other + path.substring(("courses/" + course()).length()));
    }

    public boolean hasBytesOf(WorkFile other) {
        return Arrays.equals(bytes, other.bytes);
    }

    /** Names this content of a file of this name, on any computer. */
    public String version() {
        return TextDigest.of(name() + "\n" + new String(bytes, ISO_8859_1)).substring(0, 16);
    }

    /** Its text however an editor saved it, or "" if it is not text. */
    public String text() {
        try {
            return TextFileReader.read(new ByteArrayInputStream(bytes), path);
        } catch (LessonException _) {
            return "";
        }
    }

    /** Why the kit cannot open it as an answer or as saved work, if it cannot. */
    public Optional<String> damage() {
        if (!exercise().isEmpty() && text().isBlank()) {
            return Optional.of(bytes.length == 0 ? "it is empty" : "it holds no text");
        }
        return ImportedWorkMerge.damage(this);
    }
}
