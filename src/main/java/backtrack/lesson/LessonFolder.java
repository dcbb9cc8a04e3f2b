package backtrack.lesson;

import backtrack.platform.TextEncoding;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * A lesson's folder: the only place that its includes and pictures may come from. It notes what was
 * taken, so that the cache can tell when any of it has changed.
 */
final class LessonFolder {
    /** How a lesson depends on a file: on its text, or only on its being there. */
    enum Use {
        TEXT,
        PRESENCE
    }

    private final Path root;
    private final TextEncoding encoding;
    private final Map<String, String> texts = new TreeMap<>();
    private final Map<String, String> presences = new TreeMap<>();

    private LessonFolder(Path root, TextEncoding encoding) {
        this.encoding = encoding;
        this.root = root;
    }

    static LessonFolder of(Path lesson, TextEncoding encoding) {
        Path parent = lesson.toAbsolutePath().resolveSibling("");
        try {
            return new LessonFolder(parent.toRealPath(), encoding);
        } catch (IOException _) {
            return new LessonFolder(parent.normalize(), encoding);
        }
    }

    TextEncoding encoding() {
        return encoding;
    }

    Path root() {
        return root;
    }

    /** The file that {@code target} names when read in the subfolder {@code from}. */
    Path resolve(Path from, String target, SourceLocation place) throws LessonException {
        String rule = " A lesson may use only files in its own folder, by relative paths.";
        if (target.matches("(?s)\\p{Alpha}[\\p{Alnum}.+-]+:.*")) {
            throw new LessonException(
                    place,
                    target.replaceFirst("(?s)^(.{80}).+", "$1…")
                            + " is a URL, and nothing is fetched."
                            + rule);
        }
        if (target.matches("(?s)([/\\\\]|\\p{Alpha}:).*")) {
            throw new LessonException(place, target + " is an absolute path." + rule);
        }
        try {
            Path file = from.resolve(target.replace('\\', '/')).normalize();
            if (!file.startsWith(root)) {
                throw new LessonException(
                        place, target + " is outside the lesson's folder." + rule);
            }
            Path existing = file;
            while (existing != null && !Files.exists(existing, LinkOption.NOFOLLOW_LINKS)) {
                existing = existing.getParent();
            }
            if (existing == null || !existing.toRealPath().startsWith(root)) {
                throw new LessonException(
                        place,
                        target + " is a link that leads outside the lesson's folder." + rule);
            }
            return file;
        } catch (IOException | InvalidPathException _) {
            throw new LessonException(place, target + " does not lead to a file.");
        }
    }

    String read(Path file, SourceLocation from) throws LessonException {
        try {
            String text = TextFileReader.read(file, encoding);
            texts.put(name(file), TextDigest.of(text));
            return text;
        } catch (LessonException e) {
            presences.put(name(file), "false");
            throw new LessonException(
                    from, "cannot include " + name(file) + ": " + e.remark().message());
        }
    }

    boolean has(Path file) {
        boolean present = Files.isRegularFile(file);
        presences.put(name(file), String.valueOf(present));
        return present;
    }

    /** The same on every system and wherever the folder moves. */
    String name(Path file) {
        return root.relativize(file).toString().replace(File.separatorChar, '/');
    }

    /** Each file used in each way so far, with a fingerprint of what was found. */
    Map<Use, Map<String, String>> used() {
        return Map.of(Use.TEXT, Map.copyOf(texts), Use.PRESENCE, Map.copyOf(presences));
    }

    /** Every file that was asked for so far. */
    List<Path> parts() {
        return Stream.concat(texts.keySet().stream(), presences.keySet().stream())
                .distinct()
                .map(root::resolve)
                .toList();
    }

    /** Whether the files still give the fingerprints that {@link #used} once reported. */
    boolean unchanged(Map<Use, Map<String, String>> used) {
        for (var use : used.entrySet()) {
            for (var file : use.getValue().entrySet()) {
                if (!unchanged(use.getKey(), file.getKey(), file.getValue())) {
                    return false;
                }
            }
        }
        return true;
    }

    private boolean unchanged(Use use, String name, String fingerprint) {
        try {
            Path file = resolve(root, name, new SourceLocation(name, 0));
            return fingerprint.equals(
                    use == Use.TEXT
                            ? TextDigest.of(TextFileReader.read(file, encoding))
                            : String.valueOf(Files.isRegularFile(file)));
        } catch (LessonException _) {
            return false;
        }
    }
}
