package backtrack.notebook;

import backtrack.kernel.Outcome;
import backtrack.lesson.Block;
import backtrack.workspace.Edits;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;
import java.util.stream.Collectors;

/** The cells of a lesson in order, with the learner's edits, and what each one stands on. */
final class Sheet {
    private final List<LiveCell> cells = new ArrayList<>();
    private final Set<String> ran;

    /** An edit whose cell the teacher has since removed is kept, as a scratch cell at the end. */
    Sheet(List<Block.Cell> originals, Edits edits) {
        ran = new HashSet<>(edits.ran());
        for (Block.Cell cell : originals) {
            cells.add(
                    new LiveCell(
                            cell.id(),
                            cell,
                            edits.sources().getOrDefault(cell.id(), cell.source())));
        }
        new TreeMap<>(edits.sources())
                .forEach(
                        (id, source) -> {
                            if (find(id).isEmpty()) {
                                cells.add(new LiveCell("kept-" + id, null, source));
                            }
                        });
        Map<String, String> lastAfter = new HashMap<>();
        for (Edits.Scratch scratch : edits.scratch()) {
            String after = lastAfter.getOrDefault(scratch.after(), scratch.after());
            int at =
                    after.isEmpty()
                            ? 0
                            : find(after)
                                    .or(() -> find("kept-" + after))
                                    .map(cell -> cells.indexOf(cell) + 1)
                                    .orElse(cells.size());
            cells.add(at, new LiveCell(scratch.id(), null, scratch.source()));
            lastAfter.put(scratch.after(), scratch.id());
        }
    }

    /** Takes new cells. Those that stay keep their results. Gives the ones that are gone. */
    synchronized List<LiveCell> reload(List<Block.Cell> originals) {
        List<LiveCell> gone = new ArrayList<>(cells);
        List<LiveCell> next = new ArrayList<>();
        for (LiveCell fresh : new Sheet(originals, rejoined(edits(), originals)).cells) {
            LiveCell cell = find(fresh.id()).orElse(fresh);
            cell.become(fresh);
            next.add(cell);
        }
        gone.removeAll(next);
        cells.clear();
        cells.addAll(next);
        return gone;
    }

    /** An edit that was kept when its cell went returns to the cell if that comes back. */
    private static Edits rejoined(Edits edits, List<Block.Cell> originals) {
        Map<String, String> sources = new HashMap<>(edits.sources());
        List<Edits.Scratch> scratch = new ArrayList<>(edits.scratch());
        for (Block.Cell cell : originals) {
            for (Edits.Scratch kept : edits.scratch()) {
                if (kept.id().equals("kept-" + cell.id()) && !sources.containsKey(cell.id())) {
                    sources.put(cell.id(), kept.source());
                    scratch.remove(kept);
                }
            }
        }
        return new Edits(sources, scratch, edits.ran());
    }

    synchronized List<LiveCell> cells() {
        return List.copyOf(cells);
    }

    synchronized Optional<LiveCell> find(String id) {
        return cells.stream().filter(cell -> cell.id().equals(id)).findFirst();
    }

    synchronized int number(LiveCell cell) {
        return cells.indexOf(cell) + 1;
    }

    String name(LiveCell cell) {
        return "cell " + number(cell);
    }

    /** Each cell's name by its id. */
    synchronized Map<String, String> names() {
        return cells.stream()
                .collect(Collectors.toMap(LiveCell::id, this::name, (first, _) -> first));
    }

    synchronized LiveCell add(int index, String source) {
        LiveCell cell =
                new LiveCell(
                        "scratch-" + UUID.randomUUID().toString().substring(0, 8), null, source);
        cells.add(index, cell);
        return cell;
    }

    synchronized void remove(LiveCell cell) {
        cells.remove(cell);
    }

    /** Notes progress, and says whether that is news. */
    synchronized boolean markRan(LiveCell cell) {
        return cell.original().isPresent() && ran.add(cell.id());
    }

    synchronized Edits edits() {
        Map<String, String> sources = new HashMap<>();
        List<Edits.Scratch> scratch = new ArrayList<>();
        String after = "";
        for (LiveCell cell : cells) {
            if (cell.original().isEmpty()) {
                scratch.add(new Edits.Scratch(cell.id(), after, cell.source()));
            } else {
                after = cell.id();
                if (cell.isEdited()) {
                    sources.put(cell.id(), cell.source());
                }
            }
        }
        return new Edits(sources, scratch, ran);
    }

    /** What running the lesson from the top does before it reaches a cell. */
    synchronized List<Step> above(LiveCell target) {
        List<Step> steps = new ArrayList<>();
        for (LiveCell cell : cells.subList(0, Math.max(0, cells.indexOf(target)))) {
            if (!cell.isMeantToFail() && !cell.source().isBlank() && !isBroken(cell, steps)) {
                steps.add(
                        new Step(
                                cell.id(),
                                cell.source(),
                                cell.run().map(Run::input).orElse(List.of()),
                                cell.history.version()));
            }
        }
        return List.copyOf(steps);
    }

    /** The cells above that {@link #above} leaves out. */
    synchronized Set<LiveCell> passedOver(LiveCell target) {
        Set<LiveCell> passed = new HashSet<>(cells.subList(0, Math.max(0, cells.indexOf(target))));
        above(target).forEach(step -> find(step.cell()).ifPresent(passed::remove));
        return passed;
    }

    /** A failure gets another chance when a cell above changes. A stop needs the cell run again. */
    private static boolean isBroken(LiveCell cell, List<Step> above) {
        Run run = cell.run;
        return run != null
                && run.source.equals(cell.source())
                && run.blockedAt().isEmpty()
                && (run.endedAs(Outcome.Status.STOPPED)
                        || (run.endedAs(Outcome.Status.ERROR) && run.basis().equals(above)));
    }

    /** The cells above that a replay leaves out because they failed or were stopped. */
    synchronized List<LiveCell> brokenAbove(LiveCell target) {
        return cells.subList(0, Math.max(0, cells.indexOf(target))).stream()
                .filter(cell -> !cell.isMeantToFail() && isBroken(cell, above(cell)))
                .toList();
    }

    boolean isStale(LiveCell cell) {
        Run run = cell.run;
        return run != null
                && run.outcome().isPresent()
                && !(run.source.equals(cell.source()) && run.basis().equals(above(cell)));
    }
}
