package backtrack.classroom.export;

import backtrack.drawing.board.BoardDrawing;
import backtrack.kernel.protocol.BoardData;
import backtrack.kernel.protocol.CellOutcome;
import backtrack.kernel.protocol.CellProblem;
import backtrack.kernel.protocol.CellUpdate;
import backtrack.lesson.Block;
import backtrack.lesson.Prediction;
import backtrack.notebook.CellRun;
import backtrack.notebook.PredictionResult;
import backtrack.platform.LocalPathRedactor;
import backtrack.search.SearchAnalysis;
import backtrack.search.findings.Finding;

import org.jspecify.annotations.Nullable;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/**
 * What one cell's run has to show, kept after its worker and its recording are gone. It is all text
 * and finished pictures, so that it can be stored.
 *
 * @param number the cell's place in its lesson, from 1
 * @param player null if there is nothing to play, or no site is wanted
 * @param figure what stands for the player on paper
 */
record ExportedCellResult(
        int number,
        List<Output> outputs,
        Answer answer,
        @Nullable Player player,
        @Nullable RunFigure figure,
        @Nullable TracingSheet tracing)
        implements Serializable {
    sealed interface Output extends Serializable {}

    record Printed(String text) implements Output {}

    record Value(String text) implements Output {}

    record Shown(SvgPicture board) implements Output {}

    /** The text is the message, and under it the calls that it passed through. */
    record Failed(String text, String explanation) implements Output {}

    record Window(BitmapImage photo, String description) implements Output {
        static final String CAPTION = "A picture of the window. Its controls work in the notebook.";
    }

    record Note(String text) implements Output {}

    record Found(boolean isMistake, String title, String sentence, int step) implements Output {}

    /**
     * What the run gave for the cell's prediction.
     *
     * @param shown on one line, or "" if nothing is asked or the run was stopped
     * @param exact what a typed guess is held against, unless the run failed
     * @param verdicts one for each of the prediction's choices
     */
    record Answer(String shown, String exact, boolean failed, List<String> verdicts)
            implements Serializable {
        static final Answer NONE = new Answer("", "", false, List.of());
    }

    /**
     * The site's animation.
     *
     * @param isView whether it shows the calls, memory or the table
     */
    record Player(String json, boolean hasBoard, boolean isView) implements Serializable {}

    static ExportedCellResult of(
            Block.Cell cell,
            int number,
            CellRun run,
            @Nullable Prediction asked,
            boolean playable,
            LocalPathRedactor mask) {
        Optional<ExportedFrames> frames =
                run.analysis().flatMap(it -> ExportedFrames.of(it, cell, playable, mask));
        return new ExportedCellResult(
                number,
                outputs(run, mask),
                asked == null ? Answer.NONE : answer(asked, run, mask),
                frames.filter(_ -> playable).map(it -> player(it, cell)).orElse(null),
                frames.flatMap(RunFigure::of).orElse(null),
                run.analysis().flatMap(it -> TracingSheet.of(it, mask)).orElse(null));
    }

    /** Picks a cell's out of a lesson's, which has one for every cell. */
    static ExportedCellResult of(Block.Cell cell, Map<String, ExportedCellResult> results) {
        return Objects.requireNonNull(results.get(cell.id()));
    }

    private static Player player(ExportedFrames frames, Block.Cell cell) {
        return new Player(
                SitePlayerData.of(frames, cell),
                !frames.byMove().shots().isEmpty(),
                frames.still().isPresent());
    }

    private static Answer answer(Prediction asked, CellRun run, LocalPathRedactor mask) {
        Optional<PredictionResult> skipped = PredictionResult.of(asked, "", run);
        if (skipped.isEmpty()) {
            return Answer.NONE;
        }
        CellOutcome outcome = run.outcome().orElseThrow();
        return new Answer(
                mask.apply(skipped.get().actual()),
                mask.apply(PredictionResult.answer(asked, run, outcome).orElse("")),
                !outcome.problems().isEmpty(),
                asked.choices().stream()
                        .map(it -> PredictionResult.of(asked, it, run).orElseThrow().headline())
                        .toList());
    }

    private static List<Output> outputs(CellRun run, LocalPathRedactor mask) {
        List<Output> outputs = new ArrayList<>();
        StringBuilder printed = new StringBuilder();
        Runnable flush =
                () -> {
                    if (!printed.toString().isBlank()) {
                        outputs.add(new Printed(mask.apply(printed.toString().stripTrailing())));
                    }
                    printed.setLength(0);
                };
        for (CellUpdate event : run.output(0)) {
            if (event instanceof CellUpdate.Printed text) {
                printed.append(text.text());
            } else if (event instanceof CellUpdate.Typed typed) {
                printed.append(typed.line());
            }
            Output output = shown(event, mask);
            if (output != null) {
                flush.run();
                outputs.add(output);
            }
        }
        flush.run();
        if (run.overflow() > 0) {
            String by = ExportText.count(run.overflow(), "byte");
            outputs.add(new Note("The output passed its limit of 1 MB, by " + by + "."));
        }
        CellOutcome outcome = run.outcome().orElseThrow();
        if (outcome.picture() != null) {
            outputs.add(board(outcome.picture()));
        } else if (outcome.value() != null) {
            outputs.add(new Value(mask.apply(outcome.value())));
        }
        outcome.problems().forEach(problem -> outputs.add(failed(problem, mask)));
        run.notes().forEach(note -> outputs.add(new Note(mask.apply(note))));
        run.analysis()
                .flatMap(SearchAnalysis::failure)
                .ifPresent(why -> outputs.add(new Note(mask.apply(why))));
        for (Finding it : run.analysis().map(SearchAnalysis::findingsFound).orElse(List.of())) {
            outputs.add(
                    new Found(it.isMistake(), it.title(), mask.apply(it.sentence()), it.step()));
        }
        return outputs;
    }

    private static @Nullable Output shown(CellUpdate event, LocalPathRedactor mask) {
        return switch (event) {
            case CellUpdate.Shown shown -> board(shown.picture());
            case CellUpdate.Failed failed -> failed(failed.problem(), mask);
            case CellUpdate.WindowShown window ->
                    new Window(BitmapImage.of(window.snapshot()), window.snapshot().description());
            default -> null;
        };
    }

    private static Output failed(CellProblem problem, LocalPathRedactor mask) {
        List<String> lines = new ArrayList<>(problem.calls());
        lines.addFirst(problem.headline());
        return new Failed(
                mask.apply(String.join("\n    ", lines)), mask.apply(problem.explanation()));
    }

    private static Output board(BoardData picture) {
        return new Shown(
                SvgPicture.of(BoardDrawing.still(picture.puzzle(), picture.board(), null)));
    }

    Optional<Failed> failure() {
        return outputs.stream()
                .filter(Failed.class::isInstance)
                .map(Failed.class::cast)
                .findFirst();
    }
}
