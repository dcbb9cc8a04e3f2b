package backtrack.ui.notebook;

import static backtrack.ui.theme.CommonControls.hbox;

import backtrack.lesson.Block;
import backtrack.lesson.source.SourceChunk;
import backtrack.lesson.source.SourceChunk.Kind;
import backtrack.ui.theme.CommonControls;
import backtrack.ui.theme.Icon;
import backtrack.ui.theme.Shortcut;

import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;

import org.jspecify.annotations.Nullable;

import java.util.List;
import java.util.function.Consumer;

/** A notebook's text cell or code cell, with the buttons that move and delete it. */
final class ChunkView extends StackPane {
    /**
     * What it asks of the page.
     *
     * @param move given whether to move down
     * @param written told that its text is finished, and wants drawing
     */
    record Intents(
            Consumer<Boolean> move,
            Runnable addText,
            Runnable delete,
            Consumer<String> typed,
            Runnable written) {}

    private final Intents intents;
    private final StackPane body = new StackPane();
    private SourceChunk chunk;
    private List<Block> blocks = List.of();
    private List<Block> questions = List.of();
    private @Nullable TextCellEditor editor;
    private boolean drawn;

    ChunkView(SourceChunk chunk, Intents intents) {
        this.chunk = chunk;
        this.intents = intents;
        getStyleClass().add("chunk");
        HBox tools =
                hbox(
                        "chunk-tools",
                        Icon.UP.button(
                                Shortcut.MOVE_UP.tip(),
                                () -> intents.move().accept(false),
                                "move-up"),
                        Icon.DOWN.button(
                                Shortcut.MOVE_DOWN.tip(),
                                () -> intents.move().accept(true),
                                "move-down"),
                        Icon.TEXT.button("Add text below", intents.addText(), "add-text"),
                        Icon.BIN.button("Delete", intents.delete(), "delete-chunk"));
        if (chunk.kind() == Kind.TEXT) {
            Button edit = Icon.PENCIL.button("Edit this text (Enter)", this::edit, "edit-text");
            tools.getChildren().addFirst(edit);
            tools.getStyleClass().add("over-text");
            takeTyping();
        }
        tools.setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
        tools.visibleProperty().bind(hoverProperty().or(focusWithinProperty()));
        setAlignment(tools, Pos.TOP_RIGHT);
        body.setAlignment(Pos.TOP_LEFT);
        body.setMinWidth(0);
        getChildren().addAll(body, tools);
    }

    private void takeTyping() {
        body.getStyleClass().add("text-cell");
        body.setFocusTraversable(true);
        body.setAccessibleText("Text cell. Enter edits it.");
        body.setOnMouseClicked(
                click -> {
                    boolean inCode =
                            CommonControls.lineage((Node) click.getTarget())
                                    .anyMatch(it -> it.getStyleClass().contains("cell-card"));
                    if (editor == null && !inCode) {
                        body.requestFocus();
                        if (click.getClickCount() == 2) {
                            edit();
                        }
                    }
                });
        body.addEventHandler(
                KeyEvent.KEY_PRESSED,
                key -> {
                    if (body.isFocused() && key.getCode() == KeyCode.ENTER && !key.isShiftDown()) {
                        key.consume();
                        edit();
                    } else if (body.isFocused() && key.getCode() == KeyCode.DELETE) {
                        key.consume();
                        intents.delete().run();
                    }
                });
    }

    SourceChunk chunk() {
        return chunk;
    }

    /** The very blocks that it was last drawn from. */
    List<Block> blocks() {
        return blocks;
    }

    /**
     * Takes a newer version, and says whether it must be drawn again to show these blocks.
     *
     * @param newQuestions the predictions' questions that it lends to the next chunk, or borrows
     */
    boolean take(SourceChunk newer, List<Block> newBlocks, List<Block> newQuestions) {
        drawn &=
                newer.revision() == chunk.revision()
                        && looks(questions).equals(looks(newQuestions));
        questions = newQuestions;
        chunk = newer;
        return editor == null && (!drawn || !looks(blocks).equals(looks(newBlocks)));
    }

    /** A cell's card looks after its code, and nothing shows the line that a block is on. */
    private static List<Object> looks(List<Block> blocks) {
        return Block.walk(blocks).stream().map(ChunkView::look).toList();
    }

    private static Object look(Block block) {
        return switch (block) {
            case Block.Cell it -> List.of(it.id(), it.title(), it.given(), it.attributes());
            case Block.Held it -> it.cell();
            case Block.Listing it -> List.of(it.source(), it.language());
            default -> block.children().isEmpty() ? block : block.getClass();
        };
    }

    void show(List<Block> newBlocks, Node drawing) {
        blocks = newBlocks;
        drawn = true;
        body.getChildren().setAll(drawing);
    }

    void edit() {
        if (editor == null) {
            editor = new TextCellEditor(chunk.words(), intents.typed(), this::finish);
            body.getChildren().setAll(editor);
            applyCss();
        }
        editor.focus();
    }

    /** Puts the editor away, if it is out. */
    void finish() {
        if (editor != null) {
            if (CommonControls.hasKeyboard(body)) {
                body.requestFocus();
            }
            editor = null;
            drawn = false;
            intents.written().run();
        }
    }

    /** Gives the keyboard to a text cell. */
    void focus() {
        if (editor == null) {
            body.requestFocus();
        } else {
            editor.focus();
        }
    }
}
