package backtrack.terminal;

import backtrack.lesson.Block;
import backtrack.lesson.BlockPlainText;
import backtrack.lesson.Prediction;
import backtrack.notebook.CellRun;
import backtrack.notebook.PredictionResult;

import java.util.List;

/** A prediction in the terminal: the question before the cell runs, and the verdict after. */
record TerminalPrediction(Prediction prediction, TerminalStreams streams, int width) {
    void printQuestion() {
        streams.say("\n" + streams.styled("1;35", "PREDICT"));
        print(prediction.question());
        for (int at = 0; at < prediction.choices().size(); at++) {
            streams.say("  " + letter(at) + ") " + prediction.choices().get(at));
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

    /** What was typed, or the choice that its letter stands for. */
    String meaning(String line) {
        String typed = line.strip();
        for (int at = 0; at < prediction.choices().size(); at++) {
            if (line.strip().replace(")", "").equalsIgnoreCase(letter(at))) {
                typed = prediction.choices().get(at);
            }
        }
        return typed;
    }

    void printVerdict(String line, CellRun run) {
        run.analysis().ifPresent(analysis -> analysis.done().join());
        PredictionResult.of(prediction, meaning(line), run)
                .filter(guess -> guess.mark() != PredictionResult.Mark.SKIPPED)
                .ifPresent(
                        guess -> {
                            String style =
                                    guess.mark() == PredictionResult.Mark.RIGHT ? "1;32" : "1;33";
                            streams.out().print(streams.styled(style, guess.headline()) + " ");
                            streams.say(guess.sentence());
                        });
        print(prediction.reason());
    }

    private void print(List<Block> blocks) {
        blocks.forEach(block -> streams.say(BlockPlainText.of(block, width).stripTrailing()));
    }
}
