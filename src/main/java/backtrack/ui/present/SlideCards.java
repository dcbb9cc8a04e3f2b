package backtrack.ui.present;

import backtrack.notebook.Notebook;
import backtrack.notebook.NotebookCell;
import backtrack.ui.cell.CellView;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** The cells' cards, which keep their state from slide to slide, and the lesson's own changes. */
final class SlideCards {
    private final PresentedLessonCopy draft;
    private final Notebook notebook;
    private final Function<NotebookCell, CellView> factory;
    private final Map<NotebookCell, CellView> cards = new HashMap<>();

    /** The lesson's changes that are in force, by their cells' ids. */
    private final Map<String, String> made = new HashMap<>();

    SlideCards(PresentedLessonCopy draft, Function<NotebookCell, CellView> factory) {
        this.draft = draft;
        this.factory = factory;
        notebook = draft.notebook();
    }

    CellView of(NotebookCell cell) {
        return cards.computeIfAbsent(cell, factory);
    }

    void forget(NotebookCell cell) {
        cards.remove(cell);
    }

    void unlight() {
        cards.values().forEach(card -> card.follow(Optional.empty()));
    }

    /** Whether the slide has a change for this cell, which the teacher has not made by hand. */
    boolean canChange(Slide slide, NotebookCell cell) {
        String change = slide.changes().get(cell.id());
        return change != null
                && !made.containsKey(cell.id())
                && !change.equals(cell.source())
                && cell.source().equals(draft.sourceAtStart(cell));
    }

    void change(Slide slide, NotebookCell cell) {
        String change = slide.changes().getOrDefault(cell.id(), cell.source());
        made.put(cell.id(), change);
        replace(cell, change);
    }

    /**
     * Takes back the changes that this slide does not share, so that the lesson goes on as it was
     * written, and makes those to other cells that it stands on. Typed changes stay.
     */
    void prepare(Slide slide) {
        for (NotebookCell cell : notebook.cells()) {
            String inForce = made.get(cell.id());
            if (inForce != null && !inForce.equals(slide.changes().get(cell.id()))) {
                made.remove(cell.id());
                if (inForce.equals(cell.source())) {
                    replace(cell, draft.sourceAtStart(cell));
                }
            }
            boolean above =
                    slide.cell()
                            .flatMap(it -> notebook.cell(it.id()))
                            .filter(it -> notebook.number(it) > notebook.number(cell))
                            .isPresent();
            if (above && canChange(slide, cell)) {
                change(slide, cell);
            }
        }
    }

    private void replace(NotebookCell cell, String source) {
        notebook.edit(cell, source);
        draft.supplied(cell);
        forget(cell);
    }
}
