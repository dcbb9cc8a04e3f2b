package backtrack.exercise;

import backtrack.platform.OutputException;
import backtrack.platform.OutputFile;
import backtrack.workspace.AnswerVersions;
import backtrack.workspace.CourseIdentity;
import backtrack.workspace.ImportedWorkMerge;
import backtrack.workspace.WorkFile;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/**
 * Brings work into a workspace, and loses nothing of either. Where both have worked on an answer,
 * the newer one is used and the other goes to the backups. Lessons, games and progress are merged.
 * What cannot be written throws {@link OutputException}.
 */
final class WorkTransfer {
    private final Path workspace;
    private final String theirs;
    private final Consumer<String> notices;
    private final Set<String> starters = new HashSet<>();

    /** For each exercise that the two sides differ on, whether the incoming answer was taken. */
    private final Map<String, Boolean> taken = new HashMap<>();

    private AnswerVersions seenHere = AnswerVersions.NONE;
    private AnswerVersions seenThere = seenHere;
    private boolean skipsStarters = true;
    private int saved;

    /**
     * @param exercises those whose starters are known. A starter never replaces work.
     * @param theirs what the notices call an incoming file, such as "the zip's"
     */
    WorkTransfer(
            Path workspace, List<Exercise> exercises, String theirs, Consumer<String> notices) {
        this.workspace = workspace;
        this.theirs = theirs;
        this.notices = notices;
        exercises.forEach(it -> starters.add(Exercise.read(it.starter()).strip()));
    }

    AssignmentTransfer assignments() {
        return new AssignmentTransfer(this, workspace, notices);
    }

    /** Gives how many files of work it saved. */
    int bring(List<WorkFile> incoming) {
        assignments().requireSameLearner(incoming);
        Map<String, String> courses = courseFolders(incoming);
        List<WorkFile> work = begin(incoming, courses);
        for (WorkFile file : work) {
            if (file.path().equals(Assignment.FILE) || file.path().startsWith("assignments/")) {
                assignments().bring(file, courses);
            } else if (file.is(CourseIdentity.FILE)) {
                bringIdentity(file);
            } else if (!file.path().equals(AnswerVersions.FILE)) {
                bringFile(file);
            }
        }
        removeDroppedFiles(work);
        // Last, so that a transfer which fails half way has claimed to see nothing.
        seenThere.addTo(workspace);
        return saved;
    }

    /** The same for a place that is only there to be packed, so starters are brought too. */
    void copy(List<WorkFile> incoming) {
        skipsStarters = false;
        bring(incoming);
    }

    /**
     * Whether these hold a later answer than this workspace's, or any cell, that was never here.
     */
    boolean lacksNewerWork(List<WorkFile> incoming) {
        List<WorkFile> work = begin(incoming, courseFolders(incoming));
        AnswerVersions cells =
                seenHere.and(
                        AnswerVersions.ofCells(WorkFile.in(workspace, it -> it.endsWith(".json"))));
        return !cells.seen().containsAll(AnswerVersions.ofCells(work).seen())
                || work.stream()
                        .filter(
                                it ->
                                        !it.exercise().isEmpty()
                                                && !isStarter(it)
                                                && !seenHere.has(it))
                        .anyMatch(
                                it ->
                                        here(it).map(
                                                        here ->
                                                                !here.hasBytesOf(it)
                                                                        && isNewer(it, here))
                                                .orElse(true));
    }

    /** Gives the files by their paths here. Answers come first, since a pass follows its answer. */
    private List<WorkFile> begin(List<WorkFile> incoming, Map<String, String> courses) {
        seenHere = AnswerVersions.in(workspace);
        seenThere = AnswerVersions.among(incoming);
        for (List<WorkFile> side :
                List.of(incoming, WorkFile.in(workspace, it -> it.endsWith(Exercise.STARTER)))) {
            side.stream()
                    .filter(it -> it.path().endsWith(Exercise.STARTER))
                    .forEach(it -> starters.add(it.text().strip()));
        }
        List<WorkFile> work = new ArrayList<>();
        for (WorkFile file : incoming) {
            String course = courses.getOrDefault(file.course(), file.course());
            work.add(file.course().isEmpty() ? file : file.movedToCourse(course));
        }
        work.sort(Comparator.comparing(it -> it.exercise().isEmpty()));
        return work;
    }

    /** One course may have differently named folders in two workspaces. */
    private Map<String, String> courseFolders(List<WorkFile> incoming) {
        Map<String, String> folders = new HashMap<>();
        for (WorkFile file : incoming) {
            if (file.is(CourseIdentity.FILE)) {
                CourseIdentity.parse(file.bytes())
                        .map(it -> CourseFolder.nameFor(workspace, it, file.course()))
                        .ifPresent(name -> folders.put(file.course(), name));
            }
        }
        return folders;
    }

    private void bringIdentity(WorkFile file) {
        Path folder = workspace.resolve("courses").resolve(file.course());
        CourseIdentity.parse(file.bytes()).ifPresent(it -> CourseFolder.remember(folder, it));
    }

    private void bringFile(WorkFile file) {
        WorkFile here = here(file).orElse(null);
        Optional<String> damage = file.damage();
        if (here == null
                ? (skipsStarters && isStarter(file))
                : (isStarter(file) || here.hasBytesOf(file))) {
            return;
        } else if (here == null) {
            take(file);
            damage.ifPresent(why -> notices.accept(file.path() + " is damaged: " + why + "."));
        } else if (damage.isPresent()) {
            keepAside(file, damage.get());
        } else if (here.damage().isPresent()) {
            notices.accept(damagedHere(here, here.damage().get()));
            take(file);
        } else if (ImportedWorkMerge.canMerge(file)) {
            boolean newer = isNewer(file, here);
            boolean changed =
                    ImportedWorkMerge.mergeInto(
                            workspace.resolve(file.path()),
                            file,
                            id -> taken.getOrDefault(file.course() + "/" + id, newer),
                            seenHere,
                            seenThere);
            saved += changed ? 1 : 0;
        } else {
            choose(file, here);
        }
    }

    private void choose(WorkFile file, WorkFile here) {
        if (isStarter(here)) {
            take(file);
        } else if (isNewer(file, here)) {
            Path backup = backUp(here);
            take(file);
            // A teacher's revision of a lesson or a test is no news to a learner.
            if (!file.isFromTeacher()) {
                notices.accept(
                        "%s: %s is newer. The one that was here is now %s."
                                .formatted(file.name(), theirs, backup));
            }
        } else if (!file.isFromTeacher()) {
            taken.putIfAbsent(exerciseOf(file), false);
            notices.accept(
                    "%s: the one here is newer, and stays. A copy of %s is %s."
                            .formatted(file.name(), theirs, backUp(file)));
        }
    }

    /** A second file of an answer that the other side had, and then deleted, would clash here. */
    private void removeDroppedFiles(List<WorkFile> work) {
        Set<String> paths = new HashSet<>(work.stream().map(WorkFile::path).toList());
        for (WorkFile here : WorkFile.in(workspace, path -> !paths.contains(path))) {
            if (!here.exercise().isEmpty()
                    && taken.getOrDefault(exerciseOf(here), false)
                    && seenThere.has(here)
                    && !isStarter(here)) {
                Path backup = backUp(here);
                delete(here.path());
                notices.accept(
                        "%s is no part of the newer answer, and is now %s."
                                .formatted(here.name(), backup));
            }
        }
    }

    void delete(String path) {
        try {
            Files.deleteIfExists(workspace.resolve(path));
        } catch (IOException e) {
            throw new OutputException(workspace.resolve(path), e);
        }
    }

    boolean isNewer(WorkFile file, WorkFile here) {
        return seenThere.has(here) == seenHere.has(file)
                ? file.modified().compareTo(here.modified()) > 0
                : seenThere.has(here);
    }

    private boolean isStarter(WorkFile file) {
        return !file.exercise().isEmpty() && starters.contains(file.text().strip());
    }

    Optional<WorkFile> here(WorkFile file) {
        return Files.exists(workspace.resolve(file.path()))
                ? Optional.of(WorkFile.read(workspace, file.path()))
                : Optional.empty();
    }

    private static String exerciseOf(WorkFile file) {
        return file.course() + "/" + (file.exercise().isEmpty() ? "?" : file.exercise());
    }

    void keepAside(WorkFile file, String why) {
        notices.accept(
                "%s: %s cannot be used, since %s. It is kept as %s."
                        .formatted(file.name(), theirs, why, backUp(file)));
    }

    String damagedHere(WorkFile here, String why) {
        return "%s: the one here cannot be used, since %s. It is kept as %s."
                .formatted(here.name(), why, backUp(here));
    }

    private void take(WorkFile file) {
        put(file);
        taken.put(exerciseOf(file), true);
    }

    void put(WorkFile file) {
        write(file);
        saved++;
    }

    /** With its own time, so that the next transfer can tell which is newer. */
    void write(WorkFile file) {
        Path target = workspace.resolve(file.path());
        OutputFile.replace(target, file.bytes());
        try {
            Files.setLastModifiedTime(target, file.modified());
        } catch (IOException e) {
            throw new OutputException(target, e);
        }
    }

    /** The same content is kept only once. */
    private Path backUp(WorkFile file) {
        for (int copy = 1; ; copy++) {
            String path = "backups/" + file.name().replaceFirst("(\\.\\w+)?$", "-" + copy + "$0");
            Path backup = workspace.resolve(path);
            if (!Files.exists(backup, LinkOption.NOFOLLOW_LINKS)) {
                OutputFile.replace(backup, file.bytes());
                return backup;
            } else if (Files.isRegularFile(backup)
                    && WorkFile.read(workspace, path).hasBytesOf(file)) {
                return backup;
            }
        }
    }
}
