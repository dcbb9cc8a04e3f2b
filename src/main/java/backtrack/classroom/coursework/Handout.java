package backtrack.classroom.coursework;

import backtrack.classroom.coursework.OwnPuzzles.Dealt;
import backtrack.classroom.coursework.Roster.Learner;
import backtrack.exercise.Assignment;
import backtrack.exercise.Catalogue;
import backtrack.exercise.Desk;
import backtrack.exercise.Exercise;
import backtrack.puzzle.PuzzleId;
import backtrack.workspace.Workspace;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Makes a class's folder, with a workspace in it for each learner. It replaces nobody's work. */
public final class Handout {
    /**
     * One learner's folder.
     *
     * @param fresh false if it was there already
     */
    public record Given(Learner learner, Path folder, List<String> puzzles, boolean fresh) {}

    private final Path folder;
    private final Catalogue chosen;
    private final boolean ownCourse;
    private final Assignment assignment;
    private final OwnPuzzles puzzles;

    /**
     * Writes nothing yet.
     *
     * @param ownCourse whether the exercises are a teacher's, which learners must name
     * @param kinds of puzzle, such as {@code queens-8}
     * @param seed by default the one that the folder was made with, or else any
     */
    public Handout(
            Path folder,
            Catalogue chosen,
            boolean ownCourse,
            List<String> kinds,
            OptionalLong seed) {
        this.folder = folder;
        this.chosen = chosen;
        this.ownCourse = ownCourse;
        Optional<Assignment> earlier = Assignment.in(folder);
        long used =
                seed.orElseGet(() -> earlier.map(Assignment::seed).orElseGet(PuzzleId::anySeed));
        assignment =
                new Assignment(
                        "", chosen.exercises().stream().map(Exercise::id).toList(), used, kinds);
        if (earlier.isPresent() && !earlier.get().equals(assignment)) {
            throw new CourseworkException(
                    folder
                            + " holds an assignment with other exercises, puzzles or seed. Name a"
                            + " new folder with --out.");
        }
        puzzles = new OwnPuzzles(kinds, used);
    }

    public long seed() {
        return assignment.seed();
    }

    /** Also writes {@code learners.csv}, which says who has which folder and puzzles. */
    public void give(List<Learner> learners, Consumer<Given> progress) {
        Map<String, Path> existing = new HashMap<>();
        Names names = new Names();
        for (Path child : Files.isDirectory(folder) ? Inbox.children(folder) : List.<Path>of()) {
            names.file(String.valueOf(child.getFileName()));
            Assignment.in(child).ifPresent(it -> existing.put(it.learner(), child));
        }
        List<List<String>> rows = new ArrayList<>();
        rows.add(List.of("learner", "id", "folder", "puzzles"));
        for (Learner learner : learners) {
            List<Dealt> hand = puzzles.dealTo(learner);
            if (rows.size() == 1) {
                assignment.writeTo(folder);
            }
            Path old = existing.get(learner.label());
            Path own = old == null ? folder.resolve(names.file(learner.label())) : old;
            if (old == null) {
                furnish(own, learner, hand);
            }
            List<String> ids = Assignment.in(own).map(Assignment::puzzles).orElse(List.of());
            rows.add(
                    List.of(
                            learner.label(),
                            learner.id(),
                            "" + own.getFileName(),
                            String.join(" ", ids)));
            progress.accept(new Given(learner, own, ids, old == null));
        }
        Output.text(folder.resolve("learners.csv"), Output.csv(rows));
    }

    private void furnish(Path own, Learner learner, List<Dealt> hand) {
        try (Workspace workspace = Workspace.at(own)) {
            new Desk(chosen, workspace, _ -> {}).prepare();
        }
        hand.forEach(
                it -> Output.text(own.resolve("puzzles").resolve(it.id() + ".txt"), it.text()));
        List<String> ids = hand.stream().map(Dealt::id).toList();
        Output.text(own.resolve("README.txt"), sheet(learner, ids));
        new Assignment(learner.label(), assignment.exercises(), seed(), ids).writeTo(own);
    }

    private String sheet(Learner learner, List<String> puzzleIds) {
        String where = " --workspace ." + (ownCourse ? " --course THE-COURSE-FOLDER" : "");
        Stream<String> exercises =
                chosen.exercises().stream()
                        .map(
                                it ->
                                        "  %s%n    backtrack check %s --watch%s%n"
                                                .formatted(it.title(), it.id(), where));
        Stream<String> own = puzzleIds.stream().map("  backtrack play %s%n"::formatted);
        return """
        Assignment for %s

        Open a terminal in this folder. Each command names the file to edit, and checks
        it whenever you save.

        %s%s
        To hand in, or to take your work home, pack it in a zip:
          backtrack submit%s
        To go on with it on another computer:
          backtrack submit --unpack %s.zip
        """
                .formatted(
                        learner.label(),
                        String.join("", exercises.toList()),
                        puzzleIds.isEmpty()
                                ? ""
                                : "\n"
                                      + "These puzzles are your own. They are in puzzles/ too, for"
                                      + " your solver.\n"
                                        + String.join("", own.toList()),
                        where,
                        Names.forFile(learner.label()));
    }
}
