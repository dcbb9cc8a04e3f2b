package backtrack.notebook;

import backtrack.kernel.protocol.CellOutcome;
import backtrack.lesson.Block;
import backtrack.lesson.Task;
import backtrack.workspace.LessonEdits;
import backtrack.workspace.LessonResults;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** The cells of a lesson in order, with the learner's edits, and what each one stands on. */
final class CellList {
    private final List<NotebookCell> cells = new ArrayList<>();
    private final Set<String> ran;
    private LessonResults results;

    /** An edit whose cell the teacher has since removed is kept, as a scratch cell at the end. */
    CellList(List<Block.Cell> originals, LessonEdits edits) {
        ran = new HashSet<>(edits.ran());
        results = edits.results();
        for (Block.Cell cell : originals) {
            String source = edits.sources().getOrDefault(cell.id(), cell.source());
            cells.add(new NotebookCell(cell.id(), cell, source));
            cells.getLast().passed = results.passed().get(cell.id());
        }
        new TreeMap<>(edits.sources())
                .forEach(
                        (id, source) -> {
                            if (find(id).isEmpty()) {
                                cells.add(new NotebookCell(NotebookCell.KEPT + id, null, source));
                            }
                        });
        Map<String, String> lastAfter = new HashMap<>();
        for (LessonEdits.Scratch scratch : edits.scratch()) {
            String after = lastAfter.getOrDefault(scratch.after(), scratch.after());
            int at =
                    after.isEmpty()
                            ? 0
                            : find(after)
                                    .or(() -> find(NotebookCell.KEPT + after))
                                    .map(cell -> cells.indexOf(cell) + 1)
                                    .orElse(cells.size());
            cells.add(at, new NotebookCell(scratch.id(), null, scratch.source()));
            lastAfter.put(scratch.after(), scratch.id());
        }
    }

    /** Takes new cells. Those that stay keep their results. Gives the ones that are gone. */
    synchronized List<NotebookCell> reload(List<Block.Cell> originals) {
        return replace(originals, rejoined(edits(), originals));
    }

    /** The same, with these edits in place of any that have been made. */
    synchronized List<NotebookCell> replace(List<Block.Cell> originals, LessonEdits edits) {
        List<NotebookCell> gone = new ArrayList<>(cells);
        List<NotebookCell> next = new ArrayList<>();
        for (NotebookCell fresh : new CellList(originals, edits.with(results)).cells) {
            NotebookCell cell = find(fresh.id()).orElse(fresh);
            cell.become(fresh);
            next.add(cell);
        }
        gone.removeAll(next);
        cells.clear();
        cells.addAll(next);
        return gone;
    }

    /** An edit that was kept when its cell went returns to the cell if that comes back. */
    private static LessonEdits rejoined(LessonEdits edits, List<Block.Cell> originals) {
        Map<String, String> sources = new HashMap<>(edits.sources());
        List<LessonEdits.Scratch> scratch = new ArrayList<>(edits.scratch());
        for (Block.Cell cell : originals) {
            for (LessonEdits.Scratch kept : edits.scratch()) {
                if (kept.id().equals(NotebookCell.KEPT + cell.id())
                        && !sources.containsKey(cell.id())) {
                    sources.put(cell.id(), kept.source());
                    scratch.remove(kept);
                }
            }
        }
        return new LessonEdits(sources, scratch, edits.ran());
    }

    synchronized List<NotebookCell> cells() {
        return List.copyOf(cells);
    }

    synchronized Optional<NotebookCell> find(String id) {
        return cells.stream().filter(cell -> cell.id().equals(id)).findFirst();
    }

    synchronized int number(NotebookCell cell) {
        return cells.indexOf(cell) + 1;
    }

    String name(NotebookCell cell) {
        return "cell " + number(cell);
    }

    /** Each cell's name by its id. */
    synchronized Map<String, String> names() {
        return cells.stream()
                .collect(Collectors.toMap(NotebookCell::id, this::name, (first, _) -> first));
    }

    synchronized NotebookCell add(int index, String source) {
        NotebookCell cell =
                new NotebookCell(
                        "scratch-" + UUID.randomUUID().toString().substring(0, 8), null, source);
        cells.add(index, cell);
        return cell;
    }

    synchronized void remove(NotebookCell cell) {
        cells.remove(cell);
    }

    /** Notes progress, and says whether that is news. */
    synchronized boolean markRan(NotebookCell cell) {
        return cell.original().isPresent() && !cell.usesModel() && ran.add(cell.id());
    }

    synchronized LessonEdits edits() {
        Map<String, String> sources = new HashMap<>();
        List<LessonEdits.Scratch> scratch = new ArrayList<>();
        String after = "";
        for (NotebookCell cell : cells) {
            if (cell.original().isEmpty()) {
                scratch.add(new LessonEdits.Scratch(cell.id(), after, cell.source()));
            } else {
                after = cell.id();
                if (cell.isEdited()) {
                    sources.put(cell.id(), cell.source());
                }
            }
        }
        return new LessonEdits(sources, scratch, ran, results);
    }

    synchronized LessonResults results() {
        return results;
    }

    /** Says whether that is news. */
    synchronized boolean change(UnaryOperator<LessonResults> change) {
        LessonResults before = results;
        results = change.apply(before);
        cells.forEach(cell -> cell.passed = results.passed().get(cell.id()));
        return !results.equals(before);
    }

    /** What running the lesson from the top does before it reaches a cell. */
    synchronized List<CellInputs> above(NotebookCell target) {
        List<CellInputs> steps = new ArrayList<>();
        for (NotebookCell cell : cells.subList(0, Math.max(0, cells.indexOf(target)))) {
            // What is kept of an older lesson is no part of this one.
            if (cell.isMeantToFail()
                    || (cell.isKept() && target.original().isPresent())
                    || isBroken(cell, steps)) {
                continue;
            }
            if (cell.usesModel()) {
                Task task = cell.task().orElseThrow();
                steps.add(
                        new CellInputs(
                                cell.id(),
                                task.model(),
                                cell.run()
                                        .filter(it -> it.isOf(task.model()))
                                        .map(CellRun::input)
                                        .orElse(List.of()),
                                cell.history.version(),
                                task.bounds()));
            } else if (!cell.source().isBlank()) {
                List<String> input = cell.run().map(CellRun::input).orElse(List.of());
                steps.add(
                        new CellInputs(
                                cell.id(),
                                cell.source(),
                                input,
                                cell.history.version(),
                                List.of()));
            }
        }
        return List.copyOf(steps);
    }

    /** The cells above that {@link #above} leaves out. */
    synchronized Set<NotebookCell> passedOver(NotebookCell target) {
        Set<NotebookCell> passed =
                new HashSet<>(cells.subList(0, Math.max(0, cells.indexOf(target))));
        above(target).forEach(step -> find(step.cell()).ifPresent(passed::remove));
        return passed;
    }

    /** A failure gets another chance when a cell above changes. A stop needs the cell run again. */
    private static boolean isBroken(NotebookCell cell, List<CellInputs> above) {
        if (cell.usesModel()) {
            CellRun failed = cell.failedModel;
            return failed != null
                    && failed.isOf(cell.task().orElseThrow().model())
                    && failed.basis().equals(above);
        }
        CellRun run = cell.run;
        return run != null
                && run.source.equals(cell.source())
                && run.blockedAt().isEmpty()
                && (run.endedAs(CellOutcome.Status.STOPPED)
                        || (run.endedAs(CellOutcome.Status.ERROR) && run.basis().equals(above)));
    }

    /** The cells above that a replay leaves out because they failed or were stopped. */
    synchronized List<NotebookCell> brokenAbove(NotebookCell target) {
        return cells.subList(0, Math.max(0, cells.indexOf(target))).stream()
                .filter(cell -> !cell.isMeantToFail() && isBroken(cell, above(cell)))
                .toList();
    }

    /** A task passes only if its cell ran to its end too. Says whether the verdict is news. */
    synchronized boolean judged(NotebookCell cell, CellRun run, boolean passes) {
        if (passes && run.endedAs(CellOutcome.Status.OK)) {
            return change(it -> it.withPass(cell.id(), run.source));
        }
        return !passes && run.source.equals(cell.passed) && change(it -> it.withoutPass(cell.id()));
    }

    ModelUse modelUse(NotebookCell cell) {
        List<CellInputs> above = above(cell);
        ModelUse use = cell.modelUse;
        if (use == null || !use.source().equals(cell.source()) || !use.above().equals(above)) {
            use = ModelUse.of(cell.source(), above);
            cell.modelUse = use;
        }
        return use;
    }

    boolean isStale(NotebookCell cell) {
        CellRun run = cell.run;
        return run != null
                && run.outcome().isPresent()
                && !(run.source.equals(cell.source()) && run.basis().equals(above(cell)));
    }

    /** Whether it shows a good result that still holds. */
    boolean isProven(NotebookCell cell) {
        return cell.run().filter(it -> it.endedAs(CellOutcome.Status.OK)).isPresent()
                && !isStale(cell);
    }
}
