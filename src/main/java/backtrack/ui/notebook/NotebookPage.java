package backtrack.ui.notebook;

import static backtrack.ui.theme.CommonControls.hbox;
import static backtrack.ui.theme.CommonControls.paragraph;

import backtrack.lesson.Block;
import backtrack.lesson.ChunkBlocks;
import backtrack.lesson.LearnerView;
import backtrack.lesson.Lesson;
import backtrack.lesson.Medium;
import backtrack.lesson.Prediction;
import backtrack.lesson.source.SourceChunk;
import backtrack.lesson.source.SourceChunk.Kind;
import backtrack.notebook.NotebookCell;
import backtrack.notebook.OwnNotebook;
import backtrack.ui.cell.CellView;
import backtrack.ui.editor.CodeEditor;
import backtrack.ui.prose.ProseView;
import backtrack.ui.theme.CommonControls;
import backtrack.ui.theme.Icon;
import backtrack.ui.theme.KeyboardShortcuts;
import backtrack.ui.theme.Shortcut;

import javafx.scene.Node;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.VBox;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/**
 * A notebook's chunks, each of which can be edited, moved or deleted. Only what changes is redrawn.
 */
final class NotebookPage extends CellPage {
    private final OwnNotebook own;
    private final Map<Integer, ChunkView> views = new HashMap<>();
    private final NotebookBar bar = new NotebookBar(this::addText, this::undo, this::redo);
    private final NotebookHeader header;
    private final ProseView prose;
    private Map<String, Prediction> predictions = Map.of();
    private ReadingPlace place;

    /** The chunk that had the keyboard last, since a click on a toolbar takes it away. */
    private int latest;

    NotebookPage(OwnNotebook own, VisualiserPane searches, Consumer<String> openLink) {
        super("The notebook", own.notebook(), searches, openLink);
        this.own = own;
        prose = new ProseView(List.of(), this::cardFor, CodeEditor::listing, openLink);
        place = new ReadingPlace(own.lesson(), prose, scroll);
        header = new NotebookHeader(own, () -> bar.refresh(own), this::focusPage);
        column.getChildren()
                .addAll(
                        header,
                        prose,
                        hbox(
                                "adders",
                                Icon.PLUS.labelled(
                                        "Code",
                                        () -> add(end(), Kind.CODE),
                                        "quiet",
                                        "append-code"),
                                Icon.PLUS.labelled(
                                        "Text",
                                        () -> add(end(), Kind.TEXT),
                                        "quiet",
                                        "append-text")));
        setTop(bar);
        bindKeys();
        update();
    }

    private void bindKeys() {
        KeyboardShortcuts moves = new KeyboardShortcuts();
        moves.bind(Shortcut.MOVE_UP, () -> chosen().ifPresent(key -> move(key, false)));
        moves.bind(Shortcut.MOVE_DOWN, () -> chosen().ifPresent(key -> move(key, true)));
        KeyboardShortcuts history = new KeyboardShortcuts();
        history.bind(Shortcut.UNDO_EDIT, this::undo);
        history.bind(Shortcut.REDO_EDIT, this::redo);
        addEventFilter(
                KeyEvent.KEY_PRESSED,
                KeyboardShortcuts.consuming(
                        key -> moves.handle(key) || (!editorUndoes() && history.handle(key))));
    }

    /** While the learner is typing, Undo is their editor's, which takes smaller steps. */
    private boolean editorUndoes() {
        return own.isTyping()
                && (getScene().getFocusOwner() instanceof TextInputControl
                        || cards.stream().anyMatch(CellView::isEditing));
    }

    @Override
    ReadingPlace place() {
        return place;
    }

    /** Puts the caret in the first cell. */
    void start() {
        // The cards join the scene only once the scroll pane has its skin.
        applyCss();
        cards.stream().findFirst().ifPresent(CellView::focus);
    }

    /** Makes the page what the notebook now is. */
    void update() {
        Lesson lesson = own.lesson();
        List<SourceChunk> chunks = own.source().chunks();
        List<List<Block>> parts =
                LearnerView.inParts(chunks.stream().map(own.blocks()::of).toList(), Medium.WINDOW);
        List<Block> all = released(parts.stream().flatMap(List::stream).toList());
        predictions = Prediction.in(all);
        Optional<ChunkView> focused =
                views.values().stream().filter(CommonControls::hasKeyboard).findFirst();
        Optional<CellView> editing = cards.stream().filter(CommonControls::hasKeyboard).findFirst();
        List<ChunkView> order = new ArrayList<>();
        List<Block> shown = new ArrayList<>();
        int before = 0;
        for (int part = 0; part < chunks.size(); part++) {
            SourceChunk chunk = chunks.get(part);
            List<Block> blocks = parts.get(part);
            int size = released(blocks).size();
            before += size;
            if (chunk.kind() == Kind.HEADER) {
                shown.addAll(blocks);
                continue;
            }
            ChunkView view = views.computeIfAbsent(chunk.key(), _ -> view(chunk));
            List<Block> questions =
                    IntStream.of(before - size - 1, before - 1)
                            .filter(at -> at >= 0 && Prediction.isQuestion(all, at))
                            .mapToObj(all::get)
                            .toList();
            if (view.take(chunk, blocks, questions)
                    || !cardsIn(view).stream().allMatch(this::isLive)) {
                cards.removeAll(cardsIn(view));
                // A cell draws its own question, which ends the text above it.
                boolean asks = !blocks.isEmpty() && Prediction.isQuestion(all, before - 1);
                view.show(blocks, asks ? drawAboveQuestion(chunk, blocks) : draw(chunk, blocks));
            }
            CommonControls.markIf(own.blocks().hasRead(chunk), view, "read");
            order.add(view);
            shown.addAll(view.blocks());
        }
        arrange(order);
        place = new ReadingPlace(lesson.with(lesson.title(), shown), prose, scroll);
        header.show(lesson);
        if (focused.isPresent() && !CommonControls.hasKeyboard(focused.get())) {
            giveBackKeyboard(focused.get(), editing);
        }
        refresh();
    }

    private static List<Block> released(List<Block> blocks) {
        return LearnerView.answered(blocks, _ -> true);
    }

    private static List<Block> withoutLast(List<Block> blocks) {
        List<Block> rest = new ArrayList<>(blocks);
        if (rest.removeLast() instanceof Block.Held held && released(held.blocks()).size() > 1) {
            rest.add(new Block.Held(held.cell(), withoutLast(held.blocks())));
        }
        return rest;
    }

    private boolean isLive(CellView card) {
        return card.isCurrent() && notebook.number(card.cell()) > 0;
    }

    private void arrange(List<ChunkView> order) {
        views.values().retainAll(order);
        List<Node> nodes = prose.getChildren();
        nodes.retainAll(order);
        for (int at = 0; at < order.size(); at++) {
            if (at == nodes.size() || !nodes.get(at).equals(order.get(at))) {
                nodes.remove(order.get(at));
                nodes.add(at, order.get(at));
            }
        }
        cards.removeIf(card -> CommonControls.lineage(card).noneMatch(prose::equals));
        cards.sort(Comparator.comparingInt(card -> notebook.number(card.cell())));
    }

    private void giveBackKeyboard(ChunkView view, Optional<CellView> editing) {
        List<CellView> now = cardsIn(view);
        if (view.getScene() == null) {
            focusPage();
        } else if (editing.isPresent() && !now.isEmpty()) {
            applyCss();
            now.stream()
                    .filter(card -> card.cell().id().equals(editing.get().cell().id()))
                    .findFirst()
                    .orElse(now.getFirst())
                    .carryOnFrom(editing.get());
        } else {
            focus(view);
        }
    }

    private List<CellView> cardsIn(ChunkView view) {
        return cards.stream()
                .filter(card -> CommonControls.lineage(card).anyMatch(view::equals))
                .toList();
    }

    private ChunkView view(SourceChunk first) {
        int key = first.key();
        ChunkView view =
                new ChunkView(
                        first,
                        new ChunkView.Intents(
                                down -> move(key, down),
                                () -> add(own.source().below(key), Kind.TEXT),
                                () -> own.delete(key),
                                words -> {
                                    own.type(first, words);
                                    bar.refresh(own);
                                },
                                () -> {
                                    update();
                                    own.read();
                                }));
        view.focusWithinProperty().subscribe((_, within) -> latest = within ? key : latest);
        return view;
    }

    /**
     * Text that has not been read yet, or that shows nothing, stays on the page as it was typed.
     */
    private Node draw(SourceChunk chunk, List<Block> blocks) {
        if (!blocks.stream().allMatch(Block.Anchor.class::isInstance)) {
            return prose.column(blocks);
        }
        String words = chunk.words().replaceAll("(base64,)\\S{40,}?\\[", "$1…[");
        return paragraph(words.isEmpty() ? "Double-click to write here." : words, "as-typed");
    }

    /** As it was typed, a question would show its answer. */
    private Node drawAboveQuestion(SourceChunk chunk, List<Block> blocks) {
        List<Block> above = withoutLast(blocks);
        return above.stream().allMatch(Block.Anchor.class::isInstance)
                ? paragraph("Double-click to edit the question below.", "as-typed")
                : draw(chunk, above);
    }

    private Node cardFor(Block.Cell block) {
        Optional<NotebookCell> cell = notebook.cell(block.id());
        if (cell.isEmpty()) {
            return new VBox();
        }
        CellView card = card(cell.get());
        card.ask(predictions, this::question);
        if (homeOf(cell.get()).filter(home -> home.listing() >= 0).isEmpty()) {
            card.forbidEditing(
                    "This code is in another file, a table or a paragraph, so edit it there.");
        }
        return card;
    }

    private Optional<ChunkBlocks.Home> homeOf(NotebookCell cell) {
        return own.blocks().homeOf(cell.id(), own.source());
    }

    /** The chunk being worked in, unless the reader has since left it and scrolled away. */
    private Optional<Integer> chosen() {
        return Optional.ofNullable(views.get(latest))
                .filter(view -> CommonControls.hasKeyboard(view) || scroll.isInSight(view))
                .map(view -> view.chunk().key());
    }

    private int end() {
        return own.source().chunks().size();
    }

    /** Below the chosen chunk, or else below the last that the reader has reached. */
    private int here() {
        double bottom = scroll.offset() + scroll.room();
        Optional<Integer> reached =
                views.values().stream()
                        .filter(view -> scroll.placeOf(view).getMinY() < bottom)
                        .map(view -> view.chunk().key())
                        .max(Comparator.comparingInt(own.source()::indexOf));
        return chosen().or(() -> reached).map(own.source()::below).orElse(end());
    }

    @Override
    void addCell() {
        add(here(), Kind.CODE);
    }

    void addText() {
        add(here(), Kind.TEXT);
    }

    @Override
    void addBelow(NotebookCell cell) {
        homeOf(cell).ifPresent(home -> add(own.source().below(home.chunk()), Kind.CODE));
    }

    @Override
    void delete(NotebookCell cell) {
        homeOf(cell).ifPresent(home -> own.delete(home.chunk()));
    }

    private void add(int at, Kind kind) {
        ChunkView view = views.get(own.add(at, kind, ""));
        if (view != null) {
            if (kind == Kind.TEXT) {
                view.edit();
            }
            scroll.reveal(view);
            focus(view);
        }
    }

    private void focus(ChunkView view) {
        if (view.chunk().kind() == Kind.CODE) {
            cardsIn(view).forEach(CellView::focus);
        } else {
            view.focus();
        }
    }

    private void move(int key, boolean down) {
        own.move(key, down);
        Optional.ofNullable(views.get(key)).ifPresent(scroll::reveal);
    }

    private void undo() {
        travel(own::undo);
    }

    private void redo() {
        travel(own::redo);
    }

    /** Shows the first place that the step changes. */
    private void travel(Runnable step) {
        List.copyOf(views.values()).forEach(ChunkView::finish);
        if (CommonControls.hasKeyboard(header) || CommonControls.hasKeyboard(bar)) {
            focusPage();
        }
        List<SourceChunk> before = own.source().chunks();
        step.run();
        List<SourceChunk> after = own.source().chunks();
        for (int at = 1; at < after.size(); at++) {
            if (at >= before.size() || !before.get(at).equals(after.get(at))) {
                Optional.ofNullable(views.get(after.get(at).key())).ifPresent(scroll::reveal);
                return;
            }
        }
    }

    @Override
    void refresh() {
        // A block may still name a cell that has been deleted.
        prose.release(id -> notebook.results().isAnswered(id) || !predictions.containsKey(id));
        super.refresh();
        bar.refresh(own);
    }
}
