package backtrack.workspace;

import backtrack.platform.JsonObject;
import backtrack.workspace.JsonFields.DamageException;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/**
 * How a workspace knows a teacher's course again, after it was copied, moved, renamed or revised.
 * It holds only digests, so it tells a learner nothing of what was not handed out.
 *
 * @param id of the id that the course states, or ""
 * @param titles of each lesson's and exercise's title, by that of its id
 * @param paths of the folders that the course has been opened from
 */
public record CourseIdentity(String id, Map<String, String> titles, Set<String> paths) {
    public static final String FILE = "course.json";

    public CourseIdentity {
        titles = Map.copyOf(titles);
        paths = Set.copyOf(paths);
    }

    /** Empty if the folder has none that can be read, as in format 1. */
    public static Optional<CourseIdentity> in(Path folder) {
        try {
            return parse(Files.readAllBytes(folder.resolve(FILE)));
        } catch (IOException _) {
            return Optional.empty();
        }
    }

    public static Optional<CourseIdentity> parse(byte[] bytes) {
        try {
            JsonFields json = JsonFields.parse(bytes);
            return Optional.of(
                            new CourseIdentity(
                                    json.get("id", String.class, ""),
                                    json.byName("titles", String.class),
                                    json.texts("paths")))
                    .filter(it -> !it.titles.isEmpty());
        } catch (DamageException _) {
            return Optional.empty();
        }
    }

    /**
     * Stated ids decide. Without them, most of the smaller course must be in the larger one. A
     * course that stays in its folder may be revised as freely as its teacher likes.
     */
    public boolean isSameCourse(CourseIdentity other) {
        if (!id.isEmpty() && !other.id.isEmpty()) {
            return id.equals(other.id);
        }
        long agreed = titles.entrySet().stream().filter(other.titles.entrySet()::contains).count();
        return (id.equals(other.id) && agreed * 2 > Math.min(titles.size(), other.titles.size()))
                || (paths.stream().anyMatch(other.paths::contains)
                        && titles.keySet().stream().anyMatch(other.titles::containsKey));
    }

    /** What is known of the course once it has also been seen as this. */
    public CourseIdentity and(CourseIdentity later) {
        Map<String, String> allTitles = new TreeMap<>(titles);
        allTitles.putAll(later.titles);
        Set<String> allPaths = new HashSet<>(paths);
        allPaths.addAll(later.paths);
        return new CourseIdentity(later.id.isEmpty() ? id : later.id, allTitles, allPaths);
    }

    public CourseIdentity withoutPaths() {
        return new CourseIdentity(id, titles, Set.of());
    }

    public byte[] bytes() {
        return JsonFields.bytes(
                new JsonObject()
                        .with("id", id)
                        .with("titles", new TreeMap<>(titles))
                        .with("paths", paths.stream().sorted().toList()));
    }
}
