package backtrack.notebook.program;

import backtrack.kernel.protocol.ProgramFile;
import backtrack.lesson.LessonException;
import backtrack.lesson.SourceLocation;
import backtrack.lesson.TextFileReader;
import backtrack.platform.TextEncoding;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Reads a program from its first file, or from its folder. It follows the names that each file
 * mentions, so the cost is that of the program, however much else lies beside it. Some of what it
 * finds may not be needed: javac decides that.
 */
public final class ProgramReader {
    private static final int MOST_FILES = 1_000;
    private static final int MOST_MISSING = 200;

    private final Path first;
    private final TextEncoding encoding;
    private final Map<String, List<Path>> byType;
    private final Map<String, Path> paths = new LinkedHashMap<>();
    private final List<ProgramFile> others = new ArrayList<>();
    private final List<Path> missing = new ArrayList<>();
    private final Set<String> sought = new HashSet<>();
    private final Deque<JavaFileOutline> unfollowed = new ArrayDeque<>();

    private ProgramReader(Path first, TextEncoding encoding, Map<String, List<Path>> byType) {
        this.first = first;
        this.encoding = encoding;
        this.byType = byType;
    }

    /** A folder's program runs in that folder, as in an IDE. A file's runs where the kit does. */
    public static ProgramSources read(Path path, TextEncoding encoding) throws LessonException {
        return read(path, encoding, false);
    }

    /** The same for a window, which has no current folder: a file runs in its project's. */
    public static ProgramSources readAtHome(Path path) throws LessonException {
        return read(path, TextEncoding.DETECTED, true);
    }

    private static ProgramSources read(Path path, TextEncoding encoding, boolean atHome)
            throws LessonException {
        if (!Files.isDirectory(path)) {
            return new ProgramReader(path, encoding, Map.of()).read(Optional.empty(), atHome);
        }
        ProgramFolder folder = ProgramFolder.read(path);
        return new ProgramReader(folder.main(), encoding, folder.byType())
                .read(Optional.of(path), atHome);
    }

    private ProgramSources read(Optional<Path> folder, boolean atHome) throws LessonException {
        String text = TextFileReader.read(first, encoding);
        if (text.isBlank()) {
            throw refusal("there is no code in it.");
        }
        boolean script = ProgramSources.isScript(first.toString());
        JavaFileOutline outline = JavaFileOutline.of(script ? "" : text);
        SourceRoot root = SourceRoot.of(first, outline.inPackage());
        String name = root.nameOf(first.toAbsolutePath().normalize());
        paths.put(name, first);
        sought.addAll(outline.types());
        unfollowed.add(outline);
        while (!unfollowed.isEmpty()) {
            JavaFileOutline next = unfollowed.remove();
            for (String type : next.mentions()) {
                if (sought.add(type)) {
                    seek(type, root);
                }
            }
        }
        return new ProgramSources(
                name,
                text,
                List.copyOf(others),
                Map.copyOf(paths),
                List.copyOf(missing),
                root.resources(),
                folder.or(() -> Optional.of(root.project()).filter(_ -> atHome)));
    }

    private void seek(String type, SourceRoot root) throws LessonException {
        Optional<Path> expected = root.fileOf(type);
        List<Path> declaring = byType.getOrDefault(type, List.of());
        if (expected.isPresent() && exists(expected.get())) {
            take(expected.get(), type, root);
        } else if (declaring.size() == 1) {
            take(declaring.getFirst(), type, root);
        } else if (expected.isPresent()
                && missing.size() < MOST_MISSING
                && Character.isUpperCase(type.charAt(type.lastIndexOf('.') + 1))
                && Files.isDirectory(expected.get().resolveSibling(""))) {
            missing.add(expected.get());
        }
    }

    /** Where names ignore case, the variable {@code board} would otherwise find Board.java. */
    private static boolean exists(Path file) {
        try {
            return Files.isRegularFile(file)
                    && String.valueOf(file.toRealPath(LinkOption.NOFOLLOW_LINKS).getFileName())
                            .equals(String.valueOf(file.getFileName()));
        } catch (IOException _) {
            return false;
        }
    }

    private void take(Path file, String type, SourceRoot root) throws LessonException {
        String name = root.nameOf(file);
        if (paths.containsKey(name)) {
            return;
        } else if (paths.size() >= MOST_FILES) {
            throw refusal("this program is over the limit of 1,000 files.");
        }
        Path home = first.toAbsolutePath().normalize().resolveSibling("");
        Path shown = first.resolveSibling(home.relativize(file)).normalize();
        String text = TextFileReader.read(shown, encoding);
        JavaFileOutline outline = JavaFileOutline.of(text);
        Set<String> types = new LinkedHashSet<>(outline.types());
        types.removeIf(it -> !it.equals(type) && isDeclaredElsewhere(it, root));
        // javac says best what is wrong with a file that does not hold the class of its name.
        types.add(type);
        sought.addAll(types);
        paths.put(name, shown);
        others.add(new ProgramFile(name, text, List.copyOf(types)));
        unfollowed.add(outline);
    }

    /** A file's lesser class gives way to a file that is named after it. */
    private static boolean isDeclaredElsewhere(String type, SourceRoot root) {
        return root.fileOf(type).filter(ProgramReader::exists).isPresent();
    }

    private LessonException refusal(String why) {
        return new LessonException(new SourceLocation(first.toString(), 0), why);
    }
}
