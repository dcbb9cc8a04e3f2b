package backtrack.classroom.verify;

import backtrack.lesson.Block;
import backtrack.lesson.LessonMarks;
import backtrack.lesson.Prediction;
import backtrack.notebook.CellRun;
import backtrack.notebook.PredictionResult;
import backtrack.search.playback.MarkedMoment;

import org.jspecify.annotations.Nullable;

import java.util.List;

/** Checks that what a cell asks of the learner can be answered. */
record QuestionChecks(String name, Block.Cell cell, LessonErrorList faults) {
    void check(CellRun run, @Nullable Prediction prediction) {
        int placed = run.analysis().map(it -> it.done().join().total().placed()).orElse(0);
        for (int pause : Prediction.pauses(cell)) {
            if (pause > placed) {
                faults.add(
                        faults.lineOfAttribute(cell.place(), "pause"),
                        "%s should pause before placement %s, but it makes only %s.",
                        name,
                        pause,
                        placed);
            }
        }
        checkMarks(run.analysis().map(it -> it.done().join().size()).orElse(0), placed);
        if (prediction == null) {
            return;
        }
        List<PredictionResult> guesses =
                prediction.choices().stream()
                        .flatMap(choice -> PredictionResult.of(prediction, choice, run).stream())
                        .toList();
        long right =
                guesses.stream().filter(it -> it.mark() == PredictionResult.Mark.RIGHT).count();
        if (!guesses.isEmpty() && right != 1) {
            faults.add(
                    faults.lineOfAttribute(cell.place(), "choices"),
                    "%s should have one right choice, but it has %s. %s",
                    name,
                    right,
                    "The run gave " + guesses.getFirst().actual() + ".");
        }
    }

    private void checkMarks(int moves, int placed) {
        LessonMarks marks = LessonMarks.of(cell);
        for (String part : marks.unread()) {
            fault(
                    "has the mark \"%s\", which is not a move and its name. Write marks=\"12: The first dead end | 40: The next\"."
                            .formatted(part));
        }
        for (MarkedMoment mark : marks.moments()) {
            if (mark.move() > moves) {
                fault("marks move %s, but it makes only %s.".formatted(mark.move(), moves));
            }
        }
        if (!marks.moments().isEmpty() && !cell.attributes().containsKey("placements")) {
            fault(
                    "has marks, which are offered only for a run with the placements that it states. Add placements=\"%s\"."
                            .formatted(placed));
        }
    }

    private void fault(String words) {
        faults.add(faults.lineOfAttribute(cell.place(), "marks"), "%s %s", name, words);
    }
}
