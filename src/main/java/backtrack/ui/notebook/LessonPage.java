package backtrack.ui.notebook;

import static backtrack.ui.theme.Parts.label;
import static backtrack.ui.theme.Parts.styled;

import backtrack.lesson.Block;
import backtrack.lesson.Lesson;
import backtrack.lesson.Prediction;
import backtrack.notebook.LiveCell;
import backtrack.notebook.Notebook;
import backtrack.search.Frame;
import backtrack.ui.editor.CodeEditor;
import backtrack.ui.prose.ProseView;
import backtrack.ui.theme.Parts;

import javafx.application.Platform;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

import org.jspecify.annotations.Nullable;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * A lesson's prose with its cells in place, and the learner's own cells under those they follow.
 */
final class LessonPage extends BorderPane {
    private final Notebook notebook;
    private final SearchPane searches;
    private final List<CellCard> cards = new ArrayList<>();
    private final Map<String, VBox> slots = new HashMap<>();
    private final VBox top = styled(new VBox(), "slot");
    private final VBox column;
    private final ProseView prose;
    private final ScrollPane scroll;

    /** The cell that had the keyboard last, since a click on the toolbar takes it away. */
    private @Nullable CellCard latest;

    LessonPage(Lesson lesson, Notebook notebook, SearchPane searches, Consumer<String> openLink) {
        this.notebook = notebook;
        this.searches = searches;
        VBox slot = top;
        for (LiveCell cell : notebook.cells()) {
            slot =
                    cell.original().isPresent()
                            ? slots.computeIfAbsent(cell.id(), _ -> styled(new VBox(), "slot"))
                            : slot;
            slot.getChildren().add(card(cell));
        }
        prose =
                new ProseView(
                        lesson.blocks(),
                        cell -> slots.getOrDefault(cell.id(), new VBox()),
                        LessonPage::listing,
                        openLink);
        Map<String, Prediction> predictions = Prediction.in(lesson.blocks());
        cards.forEach(card ->
                card.ask(
                        predictions,
                        blocks ->
                                new ProseView(
                                        blocks, _ -> new VBox(), LessonPage::listing, openLink)));
        column = styled(new VBox(Parts.paragraph(lesson.title(), "lesson-title")), "column");
        lesson.warnings().stream()
                .limit(10)
                .forEach(warning -> column.getChildren().add(Parts.paragraph(warning, "notice")));
        Parts.showIf(!top.getChildren().isEmpty(), top);
        column.getChildren().addAll(top, prose);
        StackPane page = styled(new StackPane(column), "page");
        page.setMinWidth(0);
        scroll = Parts.scrolling(page);
        scroll.setFocusTraversable(true);
        scroll.setAccessibleText("The lesson " + lesson.title());
        setCenter(scroll);
        sceneProperty()
                .flatMap(scene -> scene.focusOwnerProperty())
                .addListener((_, _, node) -> keepInSight(node));
    }

    private static Node listing(Block.Listing listing) {
        return styled(
                new VBox(CodeEditor.listing(listing.source(), listing.language().equals("java"))),
                "shown-code");
    }

    /** Puts something under the lesson's last line. */
    void append(Node footer) {
        column.getChildren().add(footer);
    }

    private CellCard card(LiveCell cell) {
        CellCard card =
                new CellCard(
                        notebook,
                        cell,
                        new CellCard.Intents(
                                () -> addBelow(cell, ""),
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

    private Optional<CellCard> cardOf(LiveCell cell) {
        return cards.stream().filter(card -> card.cell() == cell).findFirst();
    }

    private void addBelow(LiveCell cell, String source) {
        cardOf(cell)
                .ifPresent(above -> {
                    VBox slot = (VBox) above.getParent();
                    insert(
                            slot,
                            slot.getChildren().indexOf(above) + 1,
                            notebook.number(cell),
                            source);
                });
    }

    /** Adds a cell below the current one, or else below the last that the reader has reached. */
    void addCell(String source) {
        if (cards.isEmpty()) {
            Parts.showIf(true, top);
            insert(top, 0, 0, source);
        } else {
            double bottom = offset() + room();
            CellCard reached =
                    cards.reversed().stream()
                            .filter(card -> placeOf(card).getMinY() < bottom)
                            .findFirst()
                            .orElse(cards.getFirst());
            addBelow(current().orElse(reached).cell(), source);
        }
    }

    /** Adds a program as a cell of the learner's own, and runs it. */
    void addSolver(String source) {
        List<CellCard> before = List.copyOf(cards);
        addCell(source);
        cards.stream().filter(card -> !before.contains(card)).forEach(CellCard::run);
    }

    private void insert(VBox slot, int place, int cellsBefore, String source) {
        CellCard card = card(notebook.addScratch(cellsBefore, source));
        slot.getChildren().add(place, card);
        reveal(card);
        card.focus();
    }

    /** A cell with text in it leaves a way back, in its place. */
    private void delete(LiveCell cell) {
        CellCard card = cardOf(cell).orElseThrow();
        VBox slot = (VBox) card.getParent();
        int place = slot.getChildren().indexOf(card);
        cards.remove(card);
        slot.getChildren().remove(card);
        notebook.removeScratch(cell);
        if (cell.source().isBlank()) {
            focusPage();
            return;
        }
        Button undo = styled(new Button("Bring it back"), "quiet", "watch", "undelete");
        HBox note = styled(new HBox(label("The cell was deleted.", "muted"), undo), "deleted");
        undo.setOnAction(_ -> {
            int at = slot.getChildren().indexOf(note);
            int before =
                    slot.getChildren().subList(0, at).stream()
                            .mapToInt(node ->
                                    node instanceof CellCard above
                                            ? notebook.number(above.cell())
                                            : 0)
                            .max()
                            .orElse(0);
            slot.getChildren().remove(note);
            insert(slot, at, before, cell.source());
        });
        slot.getChildren().add(place, note);
        undo.requestFocus();
    }

    /** The cell being worked in, unless the reader has since left it and scrolled away. */
    private Optional<CellCard> current() {
        return Optional.ofNullable(latest)
                .filter(cards::contains)
                .filter(card -> card.isFocusWithin() || isInSight(card));
    }

    /** Moves the keyboard this many cells down, or to the first cell in sight if it is in none. */
    void focusCell(int by) {
        if (!cards.isEmpty()) {
            long passed = cards.stream().filter(it -> placeOf(it).getMaxY() < offset()).count();
            int next = current().map(card -> cards.indexOf(card) + by).orElse((int) passed);
            CellCard card = cards.get(Math.clamp(next, 0, cards.size() - 1));
            reveal(card);
            card.focus();
        }
    }

    void focusPage() {
        scroll.requestFocus();
    }

    void goTo(String anchor) {
        prose.anchor(anchor).ifPresent(this::reveal);
    }

    /** Tab can land on something that is scrolled out of sight. */
    private void keepInSight(Node focused) {
        Node parent = focused;
        while (parent != null && !parent.equals(column)) {
            parent = parent.getParent();
        }
        if (parent != null) {
            // A control that has only just appeared has no place yet.
            Platform.runLater(() -> {
                layOut();
                if (focused.getScene() != null && !isInSight(focused)) {
                    reveal(focused);
                }
            });
        }
    }

    private void reveal(Node node) {
        layOut();
        Bounds where = placeOf(node);
        if (where.getMinY() < offset() || where.getMaxY() > offset() + room()) {
            scrollTo(where.getMinY() - room() / 6);
        }
    }

    /** Scrolls down just enough to show a result, unless the reader has gone elsewhere. */
    private void revealResult(CellCard card) {
        if (isInSight(card) && current().equals(Optional.of(card))) {
            layOut();
            double margin = room() / 40;
            double wholeResult = placeOf(card).getMaxY() + margin - room();
            // Of a long result only the start is shown, so that the code stays on the page.
            double startOfResult = placeOf(card.bar()).getMaxY() + room() / 4 - room();
            double keepsCode = Math.max(placeOf(card).getMinY() - margin, startOfResult);
            double wanted = card.hasLiveEvents() ? wholeResult : Math.min(wholeResult, keepsCode);
            scrollTo(Math.max(offset(), wanted));
        }
    }

    private void layOut() {
        scroll.applyCss();
        scroll.layout();
    }

    private Bounds placeOf(Node node) {
        return scroll.getContent().sceneToLocal(node.localToScene(node.getLayoutBounds()));
    }

    private boolean isInSight(Node node) {
        Bounds where = placeOf(node);
        return where.getMaxY() > offset() && where.getMinY() < offset() + room();
    }

    private double room() {
        return scroll.getViewportBounds().getHeight();
    }

    private double travel() {
        return Math.max(1, scroll.getContent().getLayoutBounds().getHeight() - room());
    }

    /** How much of the page is above the window. */
    private double offset() {
        return scroll.getVvalue() * travel();
    }

    private void scrollTo(double offset) {
        scroll.setVvalue(Math.clamp(offset / travel(), 0, 1));
    }

    void refresh() {
        cards.forEach(CellCard::refresh);
    }

    /** Marks the cell whose run the visualiser shows, and the lines that it is at. */
    void follow(Optional<LiveCell> watched, List<Frame.Line> lines) {
        for (CellCard card : cards) {
            Parts.markIf(watched.equals(Optional.of(card.cell())), card, "watched");
            card.follow(lines);
        }
    }
}
