package backtrack.ui.notebook;

import static backtrack.ui.theme.CommonControls.styled;
import static backtrack.ui.theme.CommonControls.vbox;

import backtrack.lesson.Block;
import backtrack.lesson.Lesson;
import backtrack.notebook.Notebook;
import backtrack.notebook.NotebookCell;
import backtrack.run.SourceLine;
import backtrack.search.playback.AnimationFrame;
import backtrack.ui.cell.CellView;
import backtrack.ui.editor.CodeEditor;
import backtrack.ui.prose.ProseView;
import backtrack.ui.theme.CommonControls;

import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

import org.jspecify.annotations.Nullable;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** A scrolling page with cells on it. It moves the keyboard among them, and keeps them in sight. */
abstract sealed class CellPage extends BorderPane permits LessonPage, NotebookPage {
    /** Below this width, code in its usual type would wrap before 66 characters. */
    private static final double NARROW = 600;

    final Notebook notebook;
    final List<CellView> cards = new ArrayList<>();
    final VBox column = vbox("column");
    final PageScroller scroll;
    final Consumer<String> openLink;
    private final VisualiserPane searches;

    /** The cell that had the keyboard last, since a click on the toolbar takes it away. */
    private @Nullable CellView latest;

    /** The card of an earlier version that was being typed in when this page replaced it. */
    private @Nullable CellView interrupted;

    CellPage(String name, Notebook notebook, VisualiserPane searches, Consumer<String> openLink) {
        this.notebook = notebook;
        this.searches = searches;
        this.openLink = openLink;
        StackPane page = styled(new StackPane(column), "page");
        page.setMinWidth(0);
        scroll = new PageScroller(page, name);
        setCenter(scroll);
        // A style that changes in the middle of a layout leaves the text laid out for the old one.
        widthProperty().subscribe(() -> Platform.runLater(this::fitType));
        scroll.onMove(searches::pageMoved);
        column.heightProperty().subscribe(searches::pageMoved);
        sceneProperty()
                .flatMap(scene -> scene.focusOwnerProperty())
                .addListener((_, _, node) -> keepInSight(node));
    }

    private void fitType() {
        CommonControls.markIf(getWidth() < NARROW, this, "narrow");
    }

    /** Makes a change to the page's width, and keeps what is being read where it is. */
    final void keepPlaceThrough(Runnable change) {
        if (getScene() == null) {
            change.run();
            return;
        }
        Optional<CellView> anchor =
                current()
                        .filter(scroll::isInSight)
                        .or(() -> cards.stream().filter(scroll::isInSight).findFirst());
        if (anchor.isPresent()) {
            Node held = scroll.isInSight(anchor.get().bar()) ? anchor.get().bar() : anchor.get();
            double below = scroll.placeOf(held).getMinY() - scroll.offset();
            scroll.pin(() -> scroll.placeOf(held).getMinY() - below);
        } else {
            place().goTo(place());
        }
        change.run();
        // At once, since a result that arrives before the next pulse is scrolled to by its place.
        for (int pass = 0; pass < 2; pass++) {
            getScene().getRoot().applyCss();
            getScene().getRoot().layout();
            fitType();
        }
    }

    /** Whether the reader can see a line in its cell. */
    final boolean isInSight(SourceLine line) {
        return cards.stream()
                .filter(card -> card.shows(line) && scroll.isInSight(card))
                .anyMatch(card -> scroll.isInSight(card.placeOf(line)));
    }

    /** Whether a cell's latest run must not be played, since it would give a prediction away. */
    final boolean hidesRunOf(NotebookCell cell) {
        return cardOf(cell).filter(it -> it.hidesRun() || place().prose().isHeld(it)).isPresent();
    }

    /** Adds a cell where the reader is. */
    abstract void addCell();

    abstract void addBelow(NotebookCell cell);

    abstract void delete(NotebookCell cell);

    static List<Label> warnings(Lesson lesson) {
        return lesson.warnings().stream()
                .limit(10)
                .map(warning -> CommonControls.paragraph(warning, "notice"))
                .toList();
    }

    /** Draws a prediction's question, or a task's prose. */
    final Node question(List<Block> blocks) {
        return new ProseView(blocks, _ -> new VBox(), CodeEditor::listing, openLink);
    }

    final CellView card(NotebookCell cell) {
        CellView card =
                new CellView(
                        notebook,
                        cell,
                        new CellView.Intents(
                                () -> addBelow(cell),
                                () -> delete(cell),
                                () -> searches.watch(cell),
                                () -> cardOf(cell).ifPresent(this::revealResult),
                                mistake -> searches.show(cell, mistake),
                                handler -> searches.stepThrough(cell, handler),
                                line -> searches.jumpToLine(cell, line)));
        card.focusWithinProperty().addListener(_ -> latest = card.isFocusWithin() ? card : latest);
        cards.add(card);
        cards.sort(Comparator.comparingInt(it -> notebook.number(it.cell())));
        return card;
    }

    final Optional<CellView> cardOf(NotebookCell cell) {
        return cards.stream().filter(card -> card.cell() == cell).findFirst();
    }

    /** The cell being worked in, unless the reader has since left it and scrolled away. */
    final Optional<CellView> current() {
        return Optional.ofNullable(latest)
                .filter(cards::contains)
                .filter(card -> card.isFocusWithin() || scroll.isInSight(card));
    }

    /** Moves the keyboard this many cells down, or to the first cell in sight if it is in none. */
    void focusCell(int by) {
        List<CellView> cards =
                this.cards.stream().filter(card -> !place().prose().isHeld(card)).toList();
        if (!cards.isEmpty()) {
            long passed =
                    cards.stream()
                            .filter(it -> scroll.placeOf(it).getMaxY() < scroll.offset())
                            .count();
            int next = current().map(card -> cards.indexOf(card) + by).orElse((int) passed);
            CellView card = cards.get(Math.clamp(next, 0, cards.size() - 1));
            scroll.reveal(card);
            card.focus();
        }
    }

    void focusPage() {
        scroll.focus();
    }

    abstract ReadingPlace place();

    /** Takes over from the page of an earlier version of the lesson. */
    void carryOnFrom(CellPage old) {
        place().prose().unfoldAs(old.place().prose());
        place().goTo(old.place());
        interrupted = old.cards.stream().filter(CellView::isEditing).findFirst().orElse(null);
    }

    /** Takes the keyboard, with the caret where it was in the earlier version if it had one. */
    void resume() {
        CellView old = interrupted;
        interrupted = null;
        focusPage();
        if (old != null) {
            // The cards join the scene only once the scroll pane has its skin.
            applyCss();
            cards.stream()
                    .filter(card -> card.cell().id().equals(old.cell().id()))
                    .forEach(card -> card.carryOnFrom(old));
        }
    }

    /** Tab can land on something that is scrolled out of sight. */
    private void keepInSight(Node focused) {
        if (CommonControls.lineage(focused).anyMatch(column::equals)) {
            // A control that has only just appeared has no place yet.
            Platform.runLater(
                    () -> {
                        scroll.layOut();
                        if (focused.getScene() != null && !scroll.isInSight(focused)) {
                            scroll.reveal(focused);
                        }
                    });
        }
    }

    /** Scrolls down just enough to show a result, unless the reader has gone elsewhere. */
    private void revealResult(CellView card) {
        if (scroll.isInSight(card) && current().equals(Optional.of(card))) {
            scroll.layOut();
            double margin = scroll.room() / 40;
            double wholeResult = scroll.placeOf(card).getMaxY() + margin - scroll.room();
            // Of a long result only the start is shown, so that the code stays on the page.
            double startOfResult =
                    scroll.placeOf(card.bar()).getMaxY() + scroll.room() / 4 - scroll.room();
            double keepsCode = Math.max(scroll.placeOf(card).getMinY() - margin, startOfResult);
            double wanted = card.hasLiveEvents() ? wholeResult : Math.min(wholeResult, keepsCode);
            scroll.scrollTo(Math.max(scroll.offset(), wanted));
        }
    }

    void refresh() {
        cards.forEach(CellView::refresh);
    }

    /** Marks the cell whose run the visualiser shows, and the lines that it is at. */
    void follow(Optional<NotebookCell> watched, Optional<AnimationFrame> frame) {
        for (CellView card : cards) {
            CommonControls.markIf(watched.equals(Optional.of(card.cell())), card, "watched");
            card.follow(frame);
        }
    }
}
