package backtrack.classroom.export;

import backtrack.kernel.Event;
import backtrack.kernel.Outcome;
import backtrack.kernel.Picture;
import backtrack.kernel.Problem;
import backtrack.lesson.Block;
import backtrack.lesson.Prediction;
import backtrack.notebook.Guess;
import backtrack.notebook.Run;
import backtrack.platform.PathMask;
import backtrack.search.Analysis;
import backtrack.search.Mistake;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/**
 * What one cell's run has to show, kept after its worker and its recording are gone.
 *
 * @param number the cell's place in its lesson, from 1
 * @param answer what the run gave for the cell's prediction, or ""
 * @param choices a verdict on each of the prediction's choices
 */
record Result(
        int number, List<Output> outputs, Optional<Film> film, String answer, List<Guess> choices) {
    sealed interface Output {}

    record Printed(String text) implements Output {}

    record Value(String text) implements Output {}

    record Shown(Svg board) implements Output {}

    record Failed(Problem problem) implements Output {
        /** The message, and under it the calls that it passed through. */
        static String describe(Problem problem) {
            List<String> lines = new ArrayList<>(problem.calls());
            lines.addFirst(problem.headline());
            return String.join("\n    ", lines);
        }
    }

    record Window(Photo photo) implements Output {
        static final String CAPTION = "The cell's window. Run the cell in the notebook to use it.";
    }

    record Note(String text) implements Output {}

    record Mistaken(Mistake mistake) implements Output {}

    static Result of(
            int number,
            Run run,
            Optional<Film> film,
            Optional<Prediction> prediction,
            PathMask mask) {
        List<Guess> choices = new ArrayList<>();
        prediction.ifPresent(
                asked ->
                        asked.choices()
                                .forEach(it -> Guess.of(asked, it, run).ifPresent(choices::add)));
        String answer =
                prediction.flatMap(it -> Guess.of(it, "", run)).map(Guess::actual).orElse("");
        return new Result(
                number,
                outputs(run).stream().map(it -> masked(it, mask)).toList(),
                film,
                mask.apply(answer),
                choices.stream()
                        .map(it -> new Guess(it.mark(), it.typed(), mask.apply(it.actual())))
                        .toList());
    }

    private static Output masked(Output output, PathMask mask) {
        return switch (output) {
            case Printed(String text) -> new Printed(mask.apply(text));
            case Value(String text) -> new Value(mask.apply(text));
            case Note(String text) -> new Note(mask.apply(text));
            case Failed(Problem it) ->
                    new Failed(
                            new Problem(
                                    mask.apply(it.message()),
                                    mask.apply(it.explanation()),
                                    it.line(),
                                    it.start(),
                                    it.end(),
                                    it.calls().stream().map(mask).toList()));
            case Mistaken(Mistake it) ->
                    new Mistaken(
                            new Mistake(
                                    it.name(), it.step(), it.line(), mask.apply(it.sentence())));
            case Shown _, Window _ -> output;
        };
    }

    /** Picks a cell's out of a lesson's, which has one for every cell. */
    static Result of(Block.Cell cell, Map<String, Result> results) {
        return Objects.requireNonNull(results.get(cell.id()));
    }

    private static List<Output> outputs(Run run) {
        List<Output> outputs = new ArrayList<>();
        StringBuilder printed = new StringBuilder();
        for (Event event : run.output(0)) {
            switch (event) {
                case Event.Printed text -> printed.append(text.text());
                case Event.Typed typed -> printed.append(typed.line());
                case Event.Shown shown -> flush(printed, outputs).add(board(shown.picture()));
                case Event.Failed failed ->
                        flush(printed, outputs).add(new Failed(failed.problem()));
                case Event.Portrayed window ->
                        flush(printed, outputs).add(new Window(Photo.of(window.portrait())));
                default -> {}
            }
        }
        flush(printed, outputs);
        if (run.overflow() > 0) {
            outputs.add(
                    new Note(
                            "The output passed its limit of 1 MB, by "
                                    + Text.count(run.overflow(), "byte")
                                    + "."));
        }
        Outcome outcome = run.outcome().orElseThrow();
        if (outcome.picture() != null) {
            outputs.add(board(outcome.picture()));
        } else if (outcome.value() != null) {
            outputs.add(new Value(outcome.value()));
        }
        outcome.problems().forEach(problem -> outputs.add(new Failed(problem)));
        run.notes().forEach(note -> outputs.add(new Note(note)));
        run.analysis().flatMap(Analysis::failure).ifPresent(why -> outputs.add(new Note(why)));
        run.analysis().stream()
                .flatMap(analysis -> analysis.mistakesFound().stream())
                .forEach(mistake -> outputs.add(new Mistaken(mistake)));
        return outputs;
    }

    private static List<Output> flush(StringBuilder printed, List<Output> outputs) {
        if (!printed.toString().isBlank()) {
            outputs.add(new Printed(printed.toString().stripTrailing()));
        }
        printed.setLength(0);
        return outputs;
    }

    private static Output board(Picture picture) {
        return new Shown(
                BoardPicture.still(picture.puzzle(), picture.board(), BoardGround.Look.COLOURED));
    }

    Optional<Problem> failure() {
        return outputs.stream()
                .filter(Failed.class::isInstance)
                .map(it -> ((Failed) it).problem())
                .findFirst();
    }
}
