package backtrack.classroom.coursework;

import backtrack.classroom.coursework.Parcel.Item;
import backtrack.exercise.Assignment;
import backtrack.exercise.Catalogue;
import backtrack.exercise.Desk;
import backtrack.exercise.Exercise;
import backtrack.kernel.Scratch;
import backtrack.lesson.LessonException;
import backtrack.lesson.TextFile;
import backtrack.puzzle.PuzzleText.Kind;
import backtrack.workspace.Progress;
import backtrack.workspace.SaveStatus;
import backtrack.workspace.Workspace;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Brings a {@link Satchel} into a workspace, and loses nothing from either. Where both have worked
 * on a file, the newer one is used and the other goes to the backups. Lessons, games and progress
 * are merged, as they are between two open copies of the kit.
 */
public final class Unpacking {
    /** It may have been unzipped and zipped again, inside a folder. */
    private static final Pattern INSIDE = Pattern.compile("(?:[^/]+/){0,4}?(" + Satchel.WORK + ")");

    private final Path root;
    private final Catalogue catalogue;
    private final Consumer<String> notices;
    private final Desk desk;
    private int changed;

    public Unpacking(Path workspace, Catalogue catalogue, Consumer<String> notices) {
        this.root = workspace.toAbsolutePath().normalize();
        this.catalogue = catalogue;
        this.notices = notices;
        try (Workspace open = Workspace.at(root)) {
            desk = new Desk(catalogue, open, notices);
        }
    }

    /** Gives how many files it brought in or merged. A zip that is damaged changes nothing. */
    public int from(Path zip) {
        Map<String, Item> work = read(zip);
        try (Scratch scratch = new Scratch()) {
            Path carried = scratch.folder();
            for (var entry : work.entrySet()) {
                String path = entry.getKey();
                Item item = entry.getValue();
                Path file = root.resolve(path);
                if (Files.exists(file)
                        ? Arrays.equals(Files.readAllBytes(file), item.bytes)
                        : isStarter(item)) {
                    continue;
                }
                if (!Files.exists(file)) {
                    put(file, item);
                } else if (path.endsWith(".json") && !path.equals(Assignment.FILE)) {
                    Output.bytes(carried.resolve(path), item.bytes);
                    merge(path, carried, isNewer(item, file));
                } else {
                    choose(file, item);
                }
            }
        } catch (IOException e) {
            throw CourseworkException.cannotWrite(root, e);
        }
        return changed;
    }

    /** By their paths in this workspace, which differ from the zip's for a teacher's course. */
    private Map<String, Item> read(Path zip) {
        Parcel parcel = new Parcel(zip, path -> INSIDE.matcher(path).matches());
        parcel.requireWhole("Nothing was unpacked.");
        String course = root.relativize(desk.folder()).toString().replace('\\', '/');
        String sameCourse = "^" + Pattern.quote(course.replaceFirst("\\w{8}$", "")) + "\\w{8}(?=/)";
        Map<String, Item> work = new LinkedHashMap<>();
        for (Item item : parcel.items()) {
            Matcher inside = INSIDE.matcher(item.path);
            if (inside.matches()) {
                String path =
                        course.isEmpty()
                                ? inside.group(1)
                                : inside.group(1).replaceFirst(sameCourse, course);
                work.merge(
                        path,
                        item,
                        (one, other) ->
                                isStarter(other)
                                                || (!isStarter(one)
                                                        && one.modified.compareTo(other.modified)
                                                                > 0)
                                        ? one
                                        : other);
            }
        }
        if (work.isEmpty()) {
            throw new CourseworkException(zip + " has no work from backtrack in it.");
        }
        return work;
    }

    private void choose(Path file, Item item) throws IOException {
        if (isStarter(item)) {
            return;
        }
        Item here = new Item(item.path, Files.getLastModifiedTime(file), Files.readAllBytes(file));
        if (isStarter(here)) {
            put(file, item);
        } else if (isNewer(item, file)) {
            notices.accept(
                    item.name()
                            + ": the zip's is newer. The one that was here is now "
                            + backUp(here)
                            + ".");
            put(file, item);
        } else {
            notices.accept(
                    item.name()
                            + ": the one here is newer, and stays. The zip's is "
                            + backUp(item)
                            + ".");
        }
    }

    private static boolean isNewer(Item item, Path file) throws IOException {
        return item.modified.compareTo(Files.getLastModifiedTime(file)) > 0;
    }

    private boolean isStarter(Item item) {
        Optional<Exercise> exercise = catalogue.find(item.name());
        try {
            return exercise.isPresent()
                    && item.text().equals(TextFile.read(exercise.get().starter()));
        } catch (LessonException _) {
            return false;
        }
    }

    /** With its own time, so that the next journey can tell which is newer. */
    private void put(Path file, Item item) throws IOException {
        Output.bytes(file, item.bytes);
        Files.setLastModifiedTime(file, item.modified);
        changed++;
    }

    private Path backUp(Item item) throws IOException {
        for (int copy = 1; ; copy++) {
            Path backup =
                    root.resolve("backups")
                            .resolve(item.name().replaceFirst("\\.\\w+$", "-" + copy + "$0"));
            if (!Files.exists(backup)) {
                Output.bytes(backup, item.bytes);
            }
            if (Arrays.equals(Files.readAllBytes(backup), item.bytes)) {
                return backup;
            }
        }
    }

    /** A workspace that has not loaded a file merges what it saves with what is on the disk. */
    private void merge(String path, Path carried, boolean newer) {
        String name = path.replaceFirst(".*/", "").replaceFirst("\\.json$", "");
        try (Workspace theirs = Workspace.at(carried);
                Workspace ours = Workspace.at(root)) {
            for (Workspace side : List.of(theirs, ours)) {
                side.onStatus(
                        status -> {
                            if (status instanceof SaveStatus.Problem(String message)) {
                                notices.accept(message);
                            }
                        });
            }
            if (path.startsWith("lessons/")) {
                mergeLesson(name, theirs, ours, newer);
            } else if (path.startsWith("games/")) {
                Arrays.stream(Kind.values())
                        .filter(kind -> kind.name().toLowerCase(Locale.ROOT).equals(name))
                        .forEach(kind -> ours.saveGames(kind, theirs.games(kind)));
            } else {
                String project = path.replaceFirst("progress\\.json$", "");
                Progress brought = theirs.project(project, notices).progress();
                ours.project(project, notices).update(here -> merged(here, brought, newer));
            }
        }
        changed++;
    }

    /** The newer text of a cell stays in it, and the older becomes a scratch cell below. */
    private static void mergeLesson(String key, Workspace theirs, Workspace ours, boolean newer) {
        if (!newer) {
            theirs.save(key, ours.load(key));
            theirs.flush();
        }
        ours.save(key, theirs.load(key));
    }

    private static Progress merged(Progress here, Progress brought, boolean newer) {
        Map<String, String> passed = new LinkedHashMap<>(newer ? here.passed() : brought.passed());
        passed.putAll(newer ? brought.passed() : here.passed());
        Map<String, Integer> hints = new LinkedHashMap<>(here.hints());
        brought.hints().forEach((id, count) -> hints.merge(id, count, Math::max));
        return new Progress(passed, hints);
    }
}
