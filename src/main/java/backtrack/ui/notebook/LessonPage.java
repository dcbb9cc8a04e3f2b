package backtrack.ui.notebook;

import static backtrack.ui.theme.CommonControls.hbox;
import static backtrack.ui.theme.CommonControls.label;
import static backtrack.ui.theme.CommonControls.styled;
import static backtrack.ui.theme.CommonControls.vbox;

import backtrack.exercise.LessonTasks;
import backtrack.exercise.TaskState;
import backtrack.lesson.Block;
import backtrack.lesson.Lesson;
import backtrack.notebook.CellRun;
import backtrack.notebook.Notebook;
import backtrack.notebook.NotebookCell;
import backtrack.ui.cell.CellTeaching;
import backtrack.ui.cell.CellView;
import backtrack.ui.editor.CodeEditor;
import backtrack.ui.prose.ProseView;
import backtrack.ui.theme.CommonControls;

import javafx.beans.binding.Bindings;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;

/**
 * A lesson's prose with its cells in place, and the learner's own cells under those they follow.
 */
final class LessonPage extends CellPage {
    private final Map<String, VBox> slots = new HashMap<>();
    private final VBox top = vbox("slot");
    private final ReadingPlace place;

    /** For a cell that has callouts: the slot under those, once the learner has a cell there. */
    private final Map<String, VBox> underCallouts = new HashMap<>();

    LessonPage(
            Lesson lesson,
            Notebook notebook,
            LessonTasks tasks,
            VisualiserPane searches,
            Consumer<String> openLink) {
        super("The lesson " + lesson.title(), notebook, searches, openLink);
        lesson.cells().forEach(cell -> slots.put(cell.id(), vbox("slot")));
        ProseView prose =
                new ProseView(
                        lesson.blocks(),
                        cell -> slots.getOrDefault(cell.id(), new VBox()),
                        CodeEditor::listing,
                        openLink);
        place = new ReadingPlace(lesson, prose, scroll);
        String above = "";
        for (NotebookCell cell : notebook.cells()) {
            above = cell.original().isPresent() ? cell.id() : above;
            (cell.original().isPresent() ? slots.getOrDefault(above, top) : slotBelow(above))
                    .getChildren()
                    .add(card(cell));
        }
        CellTeaching teaching =
                new CellTeaching(
                        lesson.blocks(),
                        tasks,
                        this::question,
                        (cell, verdict, mistake) ->
                                searches.showCheck(cell, verdict, mistake, isKept(cell, tasks)));
        cards.forEach(card -> card.teach(teaching));
        release();
        column.getChildren().add(CommonControls.paragraph(lesson.title(), "lesson-title"));
        column.getChildren().addAll(warnings(lesson));
        CommonControls.showIf(!top.getChildren().isEmpty(), top);
        column.getChildren().addAll(top, prose);
    }

    /** A check's recording outlasts edits, so the learner can mend their code beside it. */
    private static BooleanSupplier isKept(NotebookCell cell, LessonTasks tasks) {
        Optional<CellRun> checked = cell.run();
        return () ->
                cell.run().equals(checked) && tasks.state(cell).stage() != TaskState.Stage.CHECKING;
    }

    private void release() {
        place.prose().release(notebook.results()::isAnswered);
    }

    @Override
    void refresh() {
        release();
        super.refresh();
    }

    @Override
    ReadingPlace place() {
        return place;
    }

    /** Says above the page that edits do not go into the file, and offers a way that they do. */
    void offer(String state, String way, Runnable take) {
        Button button =
                CommonControls.rigid(CommonControls.button(way, take, "quiet", "make-mine"));
        setTop(
                hbox(
                        "notebook-bar",
                        CommonControls.paragraph(state, "muted"),
                        CommonControls.gap(),
                        button));
    }

    /** Puts something under the lesson's last line. */
    void append(Node footer) {
        column.getChildren().add(footer);
    }

    /** Where the learner's cells go that follow one of the lesson's, or with no id, the title. */
    private VBox slotBelow(String id) {
        List<Block> blocks = Block.walk(place.lesson().blocks());
        for (int at = 1; at < blocks.size() && !underCallouts.containsKey(id); at++) {
            Node callouts = place.prose().nodeOf(blocks.get(at)).orElse(null);
            if (blocks.get(at - 1) instanceof Block.Cell cell
                    && cell.id().equals(id)
                    && Block.Items.areCallouts(blocks.get(at))
                    && callouts != null
                    && callouts.getParent() instanceof VBox around) {
                VBox slot = vbox("slot");
                slot.managedProperty().bind(Bindings.isNotEmpty(slot.getChildren()));
                around.getChildren().add(around.getChildren().indexOf(callouts) + 1, slot);
                underCallouts.put(id, slot);
            }
        }
        return underCallouts.getOrDefault(id, slots.getOrDefault(id, top));
    }

    @Override
    void addBelow(NotebookCell cell) {
        CellView above = cardOf(cell).orElse(null);
        if (above != null) {
            VBox slot =
                    cell.original().isPresent() ? slotBelow(cell.id()) : (VBox) above.getParent();
            insert(slot, slot.getChildren().indexOf(above) + 1, notebook.number(cell), "");
        }
    }

    /** Adds a cell below the current one, or else below the last that the reader has reached. */
    @Override
    void addCell() {
        if (cards.isEmpty()) {
            CommonControls.showIf(true, top);
            insert(top, 0, 0, "");
        } else {
            double bottom = scroll.offset() + scroll.room();
            CellView reached =
                    cards.reversed().stream()
                            .filter(card -> !place.prose().isHeld(card))
                            .filter(card -> scroll.placeOf(card).getMinY() < bottom)
                            .findFirst()
                            .orElse(cards.getFirst());
            addBelow(current().orElse(reached).cell());
        }
    }

    private void insert(VBox slot, int index, int cellsBefore, String source) {
        CellView card = card(notebook.addScratch(cellsBefore, source));
        slot.getChildren().add(index, card);
        scroll.reveal(card);
        card.focus();
    }

    /** A cell with text in it leaves a way back, in its place. */
    @Override
    void delete(NotebookCell cell) {
        CellView card = cardOf(cell).orElseThrow();
        VBox slot = (VBox) card.getParent();
        int index = slot.getChildren().indexOf(card);
        cards.remove(card);
        slot.getChildren().remove(card);
        notebook.removeScratch(cell);
        if (cell.source().isBlank()) {
            focusPage();
            return;
        }
        Button undo = styled(new Button("Bring it back"), "quiet", "watch", "undelete");
        HBox note = hbox("deleted", label("The cell was deleted.", "muted"), undo);
        undo.setOnAction(_ -> bringBack(cell, slot, note));
        slot.getChildren().add(index, note);
        undo.requestFocus();
    }

    private void bringBack(NotebookCell cell, VBox slot, Node note) {
        int at = slot.getChildren().indexOf(note);
        int before = 0;
        for (CellView card : cards) {
            int index = slot.getChildren().indexOf(card);
            if (index >= 0 ? index < at : slot.equals(underCallouts.get(card.cell().id()))) {
                before = Math.max(before, notebook.number(card.cell()));
            }
        }
        slot.getChildren().remove(note);
        insert(slot, at, before, cell.source());
    }
}
