package backtrack.classroom;

import backtrack.lesson.Block;
import backtrack.lesson.Prediction;
import backtrack.notebook.Guess;
import backtrack.notebook.Run;

import org.jspecify.annotations.Nullable;

import java.util.List;

/** Checks that what a cell asks of the learner can be answered. */
record Questions(String name, Block.Cell cell, Faults faults) {
    void check(Run run, @Nullable Prediction prediction) {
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
        if (prediction == null) {
            return;
        }
        List<Guess> guesses =
                prediction.choices().stream()
                        .flatMap(choice -> Guess.of(prediction, choice, run).stream())
                        .toList();
        long right = guesses.stream().filter(it -> it.mark() == Guess.Mark.RIGHT).count();
        if (!guesses.isEmpty() && right != 1) {
            faults.add(
                    faults.lineOfAttribute(cell.place(), "choices"),
                    "%s should have one right choice, but it has %s. %s",
                    name,
                    right,
                    "The run gave " + guesses.getFirst().actual() + ".");
        }
    }
}
