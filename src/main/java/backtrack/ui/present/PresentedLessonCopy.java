package backtrack.ui.present;

import backtrack.exercise.LessonTasks;
import backtrack.kernel.protocol.CellUpdate;
import backtrack.kernel.protocol.WorkerRequest;
import backtrack.lesson.Lesson;
import backtrack.notebook.Notebook;
import backtrack.notebook.NotebookCell;
import backtrack.workspace.LessonEdits;

import javafx.geometry.Rectangle2D;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** A copy of an open lesson to work on in front of a class. Nothing done to it is saved. */
final class PresentedLessonCopy implements AutoCloseable {
    private final Notebook original;
    private final Notebook copy;
    private final LessonTasks tasks;
    private final Map<String, String> atStart = new HashMap<>();
    private final Map<String, String> supplied = new HashMap<>();

    PresentedLessonCopy(
            Lesson lesson,
            Notebook original,
            Runnable changed,
            Consumer<ForwardedClickerPress> pressed,
            Supplier<Rectangle2D> audience) {
        this.original = original;
        Notebook.Listener listener =
                new Notebook.Listener() {
                    @Override
                    public void changed() {
                        changed.run();
                    }

                    @Override
                    public void heard(NotebookCell cell, CellUpdate event) {
                        ForwardedClickerPress.pressesIn(event).forEach(pressed);
                    }

                    @Override
                    public Optional<WorkerRequest.Projector> projector() {
                        Rectangle2D it = audience.get();
                        return Optional.of(
                                new WorkerRequest.Projector(
                                        it.getMinX(), it.getMinY(), it.getWidth(), it.getHeight()));
                    }
                };
        copy = new Notebook(lesson.cells(), forClass(original), Notebook.Options.WINDOW, listener);
        tasks = new LessonTasks(copy).of(lesson);
        copy.cells().forEach(cell -> atStart.put(cell.id(), cell.source()));
    }

    /** The teacher's edits, without the guesses and the answers that the class is to give. */
    private static LessonEdits forClass(Notebook original) {
        LessonEdits edits = original.edits();
        Map<String, String> sources = new HashMap<>(edits.sources());
        original.cells().stream()
                .filter(it -> it.task().isPresent())
                .map(NotebookCell::id)
                .forEach(sources::remove);
        return new LessonEdits(sources, edits.scratch(), edits.ran());
    }

    LessonTasks tasks() {
        return tasks;
    }

    Notebook notebook() {
        return copy;
    }

    List<LessonEdits.Scratch> ownCells() {
        return copy.edits().scratch();
    }

    /** Notes that the lesson gave the cell its present text, which is so no edit to keep. */
    void supplied(NotebookCell cell) {
        supplied.put(cell.id(), cell.source());
    }

    String sourceAtStart(NotebookCell cell) {
        return atStart.getOrDefault(cell.id(), "");
    }

    /** How many cells have been edited, added or deleted. */
    int changes() {
        return edited().size() + deleted().size();
    }

    private List<NotebookCell> edited() {
        return copy.cells().stream()
                .filter(cell -> !cell.source().equals(sourceAtStart(cell)))
                .filter(cell -> !cell.source().equals(supplied.get(cell.id())))
                .toList();
    }

    private List<String> deleted() {
        return atStart.keySet().stream().filter(id -> copy.cell(id).isEmpty()).toList();
    }

    /** Makes the same changes to the original, which saves them. It touches no other cell. */
    void keep() {
        deleted().forEach(id -> original.cell(id).ifPresent(original::removeScratch));
        List<NotebookCell> edited = edited();
        int before = 0;
        for (NotebookCell cell : copy.cells()) {
            Optional<NotebookCell> twin = original.cell(cell.id());
            if (twin.isPresent()) {
                before = original.number(twin.get());
                if (edited.contains(cell)) {
                    original.edit(twin.get(), cell.source());
                }
            } else if (edited.contains(cell)) {
                original.addScratch(before++, cell.source());
            }
        }
    }

    @Override
    public void close() {
        tasks.close();
        copy.close();
    }
}
