package backtrack.ui.present;

import backtrack.notebook.CellRun;
import backtrack.notebook.NotebookCell;

import java.util.Collections;
import java.util.Optional;
import java.util.Set;
import java.util.WeakHashMap;

/** Which results the class may see. One that has an animation comes after that animation. */
final class SlideResults {
    private final Set<CellRun> revealed = Collections.newSetFromMap(new WeakHashMap<>());
    private final Set<CellRun> begun = Collections.newSetFromMap(new WeakHashMap<>());

    /** A run is held back too until it is known whether it has an animation. */
    boolean isHeld(NotebookCell cell) {
        CellRun run = cell.run().orElse(null);
        if (run == null || revealed.contains(run)) {
            return false;
        } else if (run.reader().isPresent()) {
            // Nobody can answer a question that is hidden.
            revealed.add(run);
            return false;
        }
        // Asked first, since a run may get its analysis and end between the two questions.
        boolean ended = run.outcome().isPresent();
        return run.analysis().map(it -> !it.choices().isDone() || cell.opens(it)).orElse(!ended);
    }

    /** True once for each run that is held, when its animation is ready to open by itself. */
    boolean begins(NotebookCell cell) {
        return isHeld(cell) && SlideAnimation.opens(cell) && begun.add(cell.run().orElseThrow());
    }

    void reveal(NotebookCell cell) {
        cell.run().ifPresent(revealed::add);
    }

    void hold(NotebookCell cell) {
        Optional<CellRun> run = cell.run();
        run.ifPresent(revealed::remove);
        run.ifPresent(begun::add);
    }
}
