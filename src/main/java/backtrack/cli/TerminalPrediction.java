package backtrack.cli;

import backtrack.lesson.Block;
import backtrack.lesson.PlainText;
import backtrack.lesson.Prediction;
import backtrack.notebook.Guess;
import backtrack.notebook.Run;

import java.util.List;

/** A prediction in the terminal: the question before the cell runs, and the verdict after. */
record TerminalPrediction(Prediction prediction, Streams streams, int width) {
    void printQuestion() {
        streams.out().println("\n" + streams.styled("1;35", "PREDICT"));
        print(prediction.question());
        for (int at = 0; at < prediction.choices().size(); at++) {
            streams.out().println("  " + letter(at) + ") " + prediction.choices().get(at));
        }
    }

    /** Letters, because choices are so often numbers. There is no q, which leaves the lesson. */
    private static String letter(int at) {
        return Character.toString('a' + at + (at >= 'q' - 'a' ? 1 : 0));
    }

    String prompt() {
        return (prediction.choices().isEmpty() ? "Type your guess" : "Type a letter")
                + " and Enter; Enter alone skips, and q leaves. ";
    }

    void printVerdict(String line, Run run) {
        String typed = line.strip();
        for (int at = 0; at < prediction.choices().size(); at++) {
            if (line.strip().replace(")", "").equalsIgnoreCase(letter(at))) {
                typed = prediction.choices().get(at);
            }
        }
        run.analysis().ifPresent(analysis -> analysis.done().join());
        Guess.of(prediction, typed, run)
                .filter(guess -> guess.mark() != Guess.Mark.SKIPPED)
                .ifPresent(
                        guess -> {
                            String style = guess.mark() == Guess.Mark.RIGHT ? "1;32" : "1;33";
                            streams.out().print(streams.styled(style, guess.headline()) + " ");
                            streams.out().println(guess.sentence());
                        });
        print(prediction.reason());
    }

    private void print(List<Block> blocks) {
        blocks.forEach(block -> streams.out().println(PlainText.of(block, width).stripTrailing()));
    }
}
