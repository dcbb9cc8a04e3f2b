package backtrack.exercise;

import backtrack.workspace.WorkFile;

import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** The part of a {@link WorkTransfer} that decides which assignment is current, and whose it is. */
record AssignmentTransfer(WorkTransfer files, Path workspace, Consumer<String> notices) {
    /** Changes nothing, and throws if this would mix two learners' work on one assignment. */
    void requireSameLearner(List<WorkFile> incoming) {
        List<Assignment> known = Assignment.allIn(workspace);
        for (Assignment brought : Assignment.among(incoming)) {
            for (Assignment here : known) {
                if (here.isAnotherLearners(brought)) {
                    throw new ExerciseException(
                            ("This work is %s's, and %s holds %s's work on the same assignment."
                                            + " Nothing was changed. Name another folder with"
                                            + " --workspace.%s")
                                    .formatted(
                                            brought.learner(),
                                            workspace,
                                            here.learner(),
                                            here.isPosted()
                                                    ? " If both are you, give the first name with"
                                                            + " --name."
                                                    : ""));
                }
            }
        }
    }

    /** The one that was brought last is the current one, but an assigned folder keeps its own. */
    void bring(WorkFile file, Map<String, String> courses) {
        Optional<Assignment> read = Assignment.parse(file.text());
        if (read.isEmpty()) {
            files.keepAside(file, "it is not an assignment");
            return;
        }
        String course = read.get().course();
        Assignment brought = read.get().withCourse(courses.getOrDefault(course, course));
        FileTime time = file.modified();
        for (WorkFile known :
                brought.isPosted() ? brought.filesIn(workspace) : List.<WorkFile>of()) {
            // The teacher's latest terms hold, and so does the name from either side.
            Assignment had = Assignment.parse(known.text()).orElseThrow();
            String name = had.learner().isEmpty() ? brought.learner() : had.learner();
            boolean stays = known.modified().compareTo(time) > 0;
            brought = (stays ? had : brought).withLearner(name);
            time = stays ? known.modified() : time;
        }
        place(brought, time, file.path().equals(Assignment.FILE));
    }

    private void place(Assignment brought, FileTime time, boolean wasCurrent) {
        Optional<Assignment> current = Assignment.in(workspace);
        boolean same = current.filter(brought::isSameAs).isPresent();
        boolean fixed = AssignedFolder.at(workspace).isPresent();
        if (same && fixed) {
            return;
        }
        boolean becomesCurrent = same || (!fixed && wasCurrent);
        WorkFile placed =
                new WorkFile(
                        becomesCurrent ? Assignment.FILE : brought.earlierPath(),
                        time,
                        brought.bytes());
        Optional<WorkFile> here = files.here(placed);
        if (becomesCurrent && !same) {
            if (here.isPresent() && current.isPresent()) {
                files.write(here.get().movedTo(current.get().earlierPath()));
            } else if (here.isPresent()) {
                notices.accept(files.damagedHere(here.get(), "it is not an assignment"));
            }
            files.put(placed);
            files.delete(brought.earlierPath());
        } else if (here.isEmpty()
                || ((brought.isPosted() || files.isNewer(placed, here.get()))
                        && !Assignment.parse(here.get().text()).equals(Optional.of(brought)))) {
            files.put(placed);
        }
    }

    /** Puts a learner's name on a posted assignment. Its time stays that of the teacher's terms. */
    void sign(Assignment named) {
        String name = named.learner();
        for (WorkFile file : named.filesIn(workspace)) {
            Assignment.parse(file.text())
                    .filter(it -> it.isPosted() && !it.learner().equals(name))
                    .map(it -> it.withLearner(name).bytes())
                    .ifPresent(
                            bytes ->
                                    files.write(new WorkFile(file.path(), file.modified(), bytes)));
        }
    }

    /** A posted assignment stops being the current one. */
    void putPostedAside() {
        Optional<Assignment> current = Assignment.in(workspace).filter(Assignment::isPosted);
        if (current.isPresent()) {
            files.write(
                    WorkFile.read(workspace, Assignment.FILE).movedTo(current.get().earlierPath()));
            files.delete(Assignment.FILE);
        }
    }
}
