package backtrack.ui;

import backtrack.classroom.export.ExportException;
import backtrack.classroom.export.LessonExporter;
import backtrack.classroom.verify.LessonVerifier;
import backtrack.kernel.protocol.CellProblem;
import backtrack.lesson.Block;
import backtrack.lesson.Lesson;
import backtrack.lesson.Task;
import backtrack.platform.OutputFile;
import backtrack.search.SearchAnalysis;
import backtrack.search.playback.Playback;
import backtrack.trace.Symbol;
import backtrack.ui.visualiser.ShownRun;

import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The animation of one of a lesson's cells, as a GIF. */
public final class CellGifExport {
    private CellGifExport() {}

    /**
     * Saves it, and gives the cell's number.
     *
     * @param wanted the cell's id or number, or empty for the first that makes a search
     */
    public static int save(
            Lesson lesson, Optional<String> wanted, Duration timeout, OutputFile file) {
        Optional<Block.Cell> chosen =
                wanted.isPresent()
                        ? Optional.of(find(lesson, wanted.get().strip()))
                        : Optional.empty();
        Map<Block.Cell, SearchAnalysis> found = new LinkedHashMap<>();
        List<CellProblem> problems = new ArrayList<>();
        try (LessonVerifier runner = new LessonVerifier(timeout)) {
            runner.run(
                    lesson,
                    (cell, run) -> {
                        boolean reached = chosen.equals(Optional.of(cell));
                        run.analysis()
                                .filter(it -> reached || chosen.isEmpty())
                                .filter(
                                        it ->
                                                it.done().join().size() > 0
                                                        || (reached && it.steps() > 0))
                                .ifPresent(it -> found.put(cell, it));
                        if (reached || (chosen.isEmpty() && !cell.meantToFail())) {
                            problems.addAll(run.outcome().orElseThrow().problems());
                        }
                        return !reached && found.isEmpty();
                    });
            if (found.isEmpty() && !problems.isEmpty()) {
                throw new ExportException(
                        lesson.file(),
                        "there is no animation, because a cell failed. "
                                + problems.getFirst().headline());
            } else if (found.isEmpty()) {
                throw new ExportException(
                        lesson.file(),
                        chosen.isPresent()
                                ? "that cell runs nothing, so it has no animation."
                                : "no cell makes a search. Choose one with --cell.");
            }
            Map.Entry<Block.Cell, SearchAnalysis> first = found.entrySet().iterator().next();
            Block.Cell cell = first.getKey();
            Playback playback = new Playback(first.getValue(), LessonExporter.maskFor(lesson));
            cell.view().ifPresent(playback::setView);
            ShownRun shown =
                    new ShownRun(
                            lesson.title(),
                            cell.id(),
                            shownSource(cell),
                            playback,
                            Optional.empty());
            WindowLauncher.offScreen().saveAnimation(shown, file);
            return lesson.cells().indexOf(cell) + 1;
        }
    }

    /** A task plays its model answer, whose lines are not the starter's and may not be seen. */
    private static String shownSource(Block.Cell cell) {
        List<Integer> hidden = cell.task().map(Task::bounds).orElse(List.of());
        return new Symbol.Source(cell.id(), cell.modelSource(), hidden).shown();
    }

    private static Block.Cell find(Lesson lesson, String wanted) {
        List<String> names = new ArrayList<>();
        for (Block.Cell cell : lesson.cells()) {
            String number = String.valueOf(names.size() + 1);
            if (wanted.equals(number)
                    || wanted.equals(cell.id())
                    || wanted.equals("#" + cell.id())) {
                return cell;
            }
            names.add(cell.id().startsWith("cell-") ? number : number + " (" + cell.id() + ")");
        }
        throw new ExportException(
                lesson.file(),
                "there is no cell '"
                        + wanted
                        + "'. "
                        + (names.isEmpty()
                                ? "It has none."
                                : "Its cells are " + String.join(", ", names) + "."));
    }
}
