package backtrack.exercise;

import backtrack.platform.OutputException;
import backtrack.workspace.AnswerVersions;
import backtrack.workspace.AssignedFolderLink;
import backtrack.workspace.WorkFile;

import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * The assigned folders that the default workspace knows of. An assigned exercise is kept in its
 * folder, so there is one answer to it wherever the kit is started.
 */
public final class KnownAssignedFolders {
    private final Path workspace;

    public KnownAssignedFolders(Path workspace) {
        this.workspace = workspace.toAbsolutePath().normalize();
    }

    /**
     * Those that are within reach, the latest to be opened first. An account that has met two
     * learners' work on an assignment is shared, or is a teacher's, and uses neither's folder.
     */
    public List<AssignedFolder> folders() {
        List<AssignedFolderLink> links = AssignedFolderLink.in(workspace);
        List<AssignedFolder> folders = new ArrayList<>();
        for (AssignedFolderLink link : links) {
            List<Assignment> found = folders.stream().map(AssignedFolder::assignment).toList();
            AssignedFolder.at(link.folder())
                    .filter(it -> it.assignment().id().equals(link.assignment()))
                    .filter(it -> !isShared(it.assignment(), links))
                    .filter(it -> !it.isAmong(found))
                    .ifPresent(folders::add);
        }
        return folders;
    }

    /** Those of the folders and of the workspace itself. The latest to be opened is first. */
    public List<Assignment> assignments() {
        List<Assignment> all = new ArrayList<>();
        Stream.of(
                        Assignment.in(workspace).filter(Assignment::isPosted).stream(),
                        folders().stream().map(AssignedFolder::assignment),
                        Assignment.allIn(workspace).stream())
                .flatMap(some -> some)
                .forEach(
                        it -> {
                            if (all.stream().noneMatch(it::isSameAs)) {
                                all.add(it);
                            }
                        });
        return all;
    }

    private boolean isShared(Assignment assignment, List<AssignedFolderLink> links) {
        return links.stream()
                        .filter(it -> it.assignment().equals(assignment.id()))
                        .map(AssignedFolderLink::learner)
                        .anyMatch(
                                it ->
                                        !it.equals(assignment.learner())
                                                && !it.equals(assignment.learnerId()))
                || Assignment.allIn(workspace).stream()
                        .anyMatch(
                                it ->
                                        it.id().equals(assignment.id())
                                                && !it.hasLearnerOf(assignment));
    }

    /**
     * Call it before the learner's answers are read. It links the folder that they work in, and
     * moves to each linked folder any work on its exercises that was done in the default workspace.
     *
     * @param opened the workspace that is about to be used, which may be neither of those
     * @param inside whether the kit was started in it. Someone who only names it may be marking it.
     */
    public void update(
            Path opened, boolean inside, ExerciseCatalogue catalogue, Consumer<String> notices) {
        if (opened.toAbsolutePath().normalize().equals(workspace)) {
            folders().forEach(it -> link(it, false, catalogue, notices));
            return;
        }
        AssignedFolder.at(opened)
                .filter(
                        it ->
                                (inside && !it.isWithItsTeacher())
                                        || it.isAmong(Assignment.allIn(workspace))
                                        || folders().contains(it))
                .ifPresent(it -> link(it, true, catalogue, notices));
    }

    private void link(
            AssignedFolder folder,
            boolean latest,
            ExerciseCatalogue catalogue,
            Consumer<String> notices) {
        Assignment assignment = folder.assignment();
        List<AssignedFolderLink> before = AssignedFolderLink.in(workspace);
        Optional<AssignedFolderLink> known =
                before.stream()
                        .filter(it -> it.folder().equals(folder.path()))
                        .filter(it -> it.assignment().equals(assignment.id()))
                        .findFirst();
        List<WorkFile> part =
                folder.partOf(WorkFile.in(workspace, it -> !it.contains(WorkFile.FROM_TEACHER)));
        for (AssignedFolder copy : folders()) {
            if (!copy.path().equals(folder.path()) && copy.isAmong(List.of(assignment))) {
                List<WorkFile> work = folder.partOf(WorkFile.in(copy.path(), _ -> true));
                bring(copy.path(), work, folder, catalogue, notices);
            }
        }
        boolean unpackedHere = folder.isAmong(Assignment.allIn(workspace));
        if (unpackedHere || !isShared(assignment, before)) {
            Set<String> settled = known.map(AssignedFolderLink::settled).orElse(Set.of());
            // What was done here before the folder came may be anyone's, and is not handed in.
            FileTime since =
                    (unpackedHere || known.isPresent())
                            ? FileTime.fromMillis(Long.MIN_VALUE)
                            : WorkFile.read(folder.path(), Assignment.FILE).modified();
            List<String> changed =
                    part.stream()
                            .filter(it -> folder.owns(it) && !settled.contains(it.version()))
                            .filter(it -> it.modified().compareTo(since) > 0)
                            .map(WorkFile::exercise)
                            .toList();
            if (!changed.isEmpty()) {
                List<WorkFile> due =
                        part.stream()
                                .filter(it -> !folder.owns(it) || changed.contains(it.exercise()))
                                .toList();
                bring(workspace, due, folder, catalogue, notices);
            }
        }
        AssignedFolderLink link =
                new AssignedFolderLink(
                        folder.path(),
                        assignment.id(),
                        assignment.learnerId().isEmpty()
                                ? assignment.learner()
                                : assignment.learnerId(),
                        AnswerVersions.ofAnswers(part).seen());
        List<AssignedFolderLink> after = new ArrayList<>(before);
        known.ifPresent(after::remove);
        after.add(latest ? 0 : known.map(before::indexOf).orElse(0), link);
        try {
            if (!after.equals(before)) {
                AssignedFolderLink.save(workspace, after);
            }
            if (latest && folders().contains(folder)) {
                new WorkTransfer(workspace, List.of(), "", notices).assignments().putPostedAside();
            }
        } catch (OutputException _) {
            // Where the default workspace cannot be written, the folder is a workspace by itself.
        }
        if (known.isEmpty() && folders().contains(folder)) {
            notices.accept(
                    "From now on, this assignment's exercises open the answers in "
                            + folder.path()
                            + ", wherever you start backtrack.");
        }
    }

    private static void bring(
            Path from,
            List<WorkFile> work,
            AssignedFolder to,
            ExerciseCatalogue catalogue,
            Consumer<String> notices) {
        WorkTransfer transfer =
                new WorkTransfer(to.path(), catalogue.exercises(), "the one in " + from, notices);
        if (transfer.bring(work) > 0) {
            notices.accept("Brought your work from " + from + " into " + to.path() + ".");
        }
    }
}
