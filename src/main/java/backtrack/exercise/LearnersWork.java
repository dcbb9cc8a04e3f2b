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
import java.util.function.Consumer;

/** All of a learner's work: that in a workspace, and in the assigned folders that it links to. */
public final class LearnersWork {
    private final Path workspace;
    private final ExerciseCatalogue catalogue;
    private final List<AssignedFolder> linked;

    public LearnersWork(Path workspace, ExerciseCatalogue catalogue) {
        this.workspace = workspace.toAbsolutePath().normalize();
        this.catalogue = catalogue;
        linked = new KnownAssignedFolders(workspace).folders();
    }

    /** The folder whose assignment the work is handed in for. */
    public Path main() {
        return linked.isEmpty() ? workspace : linked.getFirst().path();
    }

    /** As the files of one workspace. */
    public List<WorkFile> files() {
        List<WorkFile> own = WorkFile.in(workspace, _ -> true);
        if (linked.isEmpty()) {
            return own;
        }
        try (ScratchFolder scratch = new ScratchFolder()) {
            Consumer<List<WorkFile>> add = work -> transferTo(scratch.folder(), _ -> {}).copy(work);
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
        } catch (OutputException _) {
            // Work can be handed in from a read-only folder. The zip has the same note.
        }
    }

    /** Whether they hold later answers to the same learner's assignment, which were never here. */
    public boolean isBehind(List<WorkFile> other) {
        List<Assignment> theirs = Assignment.among(other);
        return Assignment.in(main())
                        .filter(it -> new AssignedFolder(main(), it).isAmong(theirs))
                        .isPresent()
                && transferTo(main(), _ -> {}).lacksNewerWork(other);
    }

    /**
     * Brings in a zip's work. Answers to an assignment go to its folder, if that is linked.
     *
     * @return how many files were saved in each folder that had any
     */
    public Map<Path, Integer> unpack(List<WorkFile> incoming, Consumer<String> notices) {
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
            transferTo(folder, notices).requireSameLearner(incoming);
        }
        transferTo(workspace, notices).requireSameLearner(incoming);
        Map<Path, Integer> saved = new LinkedHashMap<>();
        parts.forEach((folder, part) -> saved.put(folder, transferTo(folder, notices).bring(part)));
        saved.values().removeIf(count -> count == 0);
        return saved;
    }

    private WorkTransfer transferTo(Path folder, Consumer<String> notices) {
        List<Exercise> known = new ArrayList<>(ExerciseCatalogue.bundled().exercises());
        known.addAll(catalogue.exercises());
        return new WorkTransfer(folder, known, "the zip's", notices);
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
