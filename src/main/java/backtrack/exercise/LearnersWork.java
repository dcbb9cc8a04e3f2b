package backtrack.exercise;

import backtrack.platform.OutputException;
import backtrack.platform.ScratchFolder;
import backtrack.workspace.AnswerVersions;
import backtrack.workspace.WorkFile;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** All of a learner's work: that in a workspace, and in the assigned folders that it links to. */
public final class LearnersWork {
    private final Path workspace;
    private final ExerciseCatalogue catalogue;
    private final List<AssignedFolder> linked;
    private final Optional<Assignment> assignment;

    /** For the assignment that was opened last, if there is one. */
    public LearnersWork(Path workspace, ExerciseCatalogue catalogue) {
        this(workspace, catalogue, _ -> true);
    }

    private LearnersWork(
            Path workspace, ExerciseCatalogue catalogue, Predicate<Assignment> chosen) {
        this.workspace = workspace.toAbsolutePath().normalize();
        this.catalogue = catalogue;
        KnownAssignedFolders known = new KnownAssignedFolders(workspace);
        linked = known.folders();
        assignment = known.assignments().stream().filter(chosen).findFirst();
    }

    /** The same work, to be handed in for any one of its assignments. */
    public LearnersWork on(Assignment chosen) {
        return new LearnersWork(workspace, catalogue, chosen::isSameAs);
    }

    /** What the work is handed in for. */
    public Optional<Assignment> assignment() {
        return assignment;
    }

    /** The folder of that assignment, which may be the workspace itself. */
    public Path main() {
        return linked.stream()
                .filter(it -> assignment.filter(it.assignment()::isSameAs).isPresent())
                .map(AssignedFolder::path)
                .findFirst()
                .orElse(workspace);
    }

    /**
     * Puts the name that it has on this workspace's copy of a posted assignment. A folder's keeps
     * the name from the roster.
     */
    public void sign(Assignment named) {
        transferTo(workspace, "", _ -> {}).assignments().sign(named);
    }

    /** The assignments of these files that are here too, but not under the name that they have. */
    public List<Assignment> namedOtherwise(List<WorkFile> incoming) {
        List<Assignment> here = Assignment.allIn(workspace);
        return Assignment.among(incoming).stream()
                .filter(it -> it.isPosted() && !it.learner().isEmpty())
                .filter(
                        it ->
                                here.stream()
                                        .anyMatch(
                                                ours ->
                                                        ours.isSameAs(it)
                                                                && !ours.hasLearnerOf(it)))
                .toList();
    }

    /** As the files of one workspace, with the assignment as its current one. */
    public List<WorkFile> files() {
        List<WorkFile> all = gathered();
        if (assignment.isEmpty()) {
            return all;
        }
        Assignment chosen = assignment.get();
        List<WorkFile> files = new ArrayList<>();
        Set<String> unset = chosen.isPosted() ? startersOutside(chosen) : Set.of();
        for (WorkFile file : all) {
            if (!file.exercise().isEmpty() && unset.contains(file.text())) {
                continue;
            }
            List<Assignment> held = Assignment.among(List.of(file));
            String path =
                    held.isEmpty()
                            ? file.path()
                            : held.getFirst().isSameAs(chosen)
                                    ? Assignment.FILE
                                    : held.getFirst().earlierPath();
            if (files.stream().noneMatch(it -> it.path().equals(path))) {
                files.add(file.movedTo(path));
            }
        }
        return files;
    }

    private Set<String> startersOutside(Assignment chosen) {
        return catalogue.exercises().stream()
                .filter(it -> !chosen.exercises().contains(it.id()))
                .map(it -> Exercise.read(it.starter()))
                .collect(Collectors.toSet());
    }

    private List<WorkFile> gathered() {
        List<WorkFile> own = WorkFile.in(workspace, _ -> true);
        if (linked.isEmpty()) {
            return own;
        }
        try (ScratchFolder scratch = new ScratchFolder()) {
            Consumer<List<WorkFile>> add =
                    work -> transferTo(scratch.folder(), "", _ -> {}).copy(work);
            add.accept(withoutLinkedAnswers(own, linked));
            for (AssignedFolder folder : linked.reversed()) {
                if (folder.assignment().hasLearnerOf(linked.getFirst().assignment())) {
                    add.accept(WorkFile.in(folder.path(), _ -> true));
                }
            }
            return WorkFile.in(scratch.folder(), _ -> true);
        }
    }

    /** Notes that these have left for another computer. */
    public void notePacked(List<WorkFile> files) {
        try {
            AnswerVersions.ofAnswers(files).addTo(main());
            AnswerVersions.ofCells(files).addTo(workspace);
        } catch (OutputException _) {
            // Work can be handed in from a read-only folder. The zip has the same note.
        }
    }

    /** Whether they hold later work on the same learner's assignment, which was never here. */
    public boolean isBehind(List<WorkFile> other) {
        List<Assignment> theirs = Assignment.among(other);
        // A linked folder has the answers, and the workspace has the lessons.
        Map<Boolean, List<WorkFile>> lessons =
                other.stream()
                        .collect(Collectors.partitioningBy(it -> it.is("lessons/" + it.name())));
        return assignment.filter(it -> new AssignedFolder(main(), it).isAmong(theirs)).isPresent()
                && (transferTo(main(), "", _ -> {})
                                .lacksNewerWork(lessons.getOrDefault(false, List.of()))
                        || transferTo(workspace, "", _ -> {})
                                .lacksNewerWork(lessons.getOrDefault(true, List.of())));
    }

    /**
     * Brings in a zip's work. Answers to an assignment go to its folder, if that is linked.
     *
     * @param source the zip's name, for the notices
     * @return how many files were saved in each folder that had any
     */
    public Map<Path, Integer> unpack(
            List<WorkFile> incoming, String source, Consumer<String> notices) {
        List<Assignment> assignments = Assignment.among(incoming);
        List<AssignedFolder> theirs =
                linked.stream()
                        .filter(it -> assignments.isEmpty() || it.isAmong(assignments))
                        .toList();
        Map<Path, List<WorkFile>> parts = new LinkedHashMap<>();
        List<WorkFile> rest = incoming;
        for (AssignedFolder folder : theirs) {
            // The zip's own folder gets it all, for a learner who names that as the workspace.
            List<AssignedFolder> others = theirs.stream().filter(it -> !it.equals(folder)).toList();
            boolean own = folder.isAmong(assignments.stream().limit(1).toList());
            parts.put(
                    folder.path(),
                    own ? withoutOthersAnswers(incoming, folder, others) : folder.partOf(rest));
            rest = withoutLinkedAnswers(rest, List.of(folder));
        }
        parts.put(workspace, rest);
        for (Path folder : linked.stream().map(AssignedFolder::path).toList()) {
            transferTo(folder, source, notices).assignments().requireSameLearner(incoming);
        }
        transferTo(workspace, source, notices).assignments().requireSameLearner(incoming);
        Map<Path, Integer> saved = new LinkedHashMap<>();
        parts.forEach(
                (folder, part) ->
                        saved.put(folder, transferTo(folder, source, notices).bring(part)));
        saved.values().removeIf(count -> count == 0);
        return saved;
    }

    private WorkTransfer transferTo(Path folder, String source, Consumer<String> notices) {
        List<Exercise> known = new ArrayList<>(ExerciseCatalogue.bundled().exercises());
        known.addAll(catalogue.exercises());
        return new WorkTransfer(folder, known, "the one in " + source, notices);
    }

    private static List<WorkFile> withoutOthersAnswers(
            List<WorkFile> work, AssignedFolder folder, List<AssignedFolder> others) {
        return work.stream()
                .filter(it -> folder.owns(it) || others.stream().noneMatch(f -> f.owns(it)))
                .toList();
    }

    private static List<WorkFile> withoutLinkedAnswers(
            List<WorkFile> work, List<AssignedFolder> folders) {
        return work.stream().filter(it -> folders.stream().noneMatch(f -> f.owns(it))).toList();
    }
}
