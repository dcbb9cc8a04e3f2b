package backtrack.ui.editor;

import backtrack.kernel.protocol.CellProblem;
import backtrack.kernel.protocol.CompletionReply;
import backtrack.lesson.Block;
import backtrack.run.Decision;
import backtrack.syntax.TextLineOffsets;
import backtrack.syntax.TokenStyler;
import backtrack.ui.theme.CommonControls;
import backtrack.ui.theme.HeightForWidthRegion;
import backtrack.ui.theme.Theme;

import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Bounds;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;

import org.jspecify.annotations.Nullable;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.IntConsumer;

/**
 * A Java editor that is exactly as tall as its code, and wraps long lines. Offsets count from 0 and
 * lines from 1. Every line break in its text is a line feed, whatever was given or pasted.
 *
 * <p>RichTextFX is slow to start, and most cells on a page are only read. So an editor begins as a
 * listing that looks the same, and comes alive when it is pointed at, focused, changed or marked.
 */
public final class CodeEditor extends HeightForWidthRegion {
    private static final double USUAL_WIDTH = 480;
    private static final double LEAST_WIDTH = 160;

    /** An error from start up to end. A range that is empty or outside the text is still shown. */
    public record Underline(int start, int end, String message) {
        /** For those of the problems that have a place in the text. */
        public static List<Underline> of(List<CellProblem> problems) {
            return problems.stream()
                    .filter(it -> it.start() >= 0)
                    .map(it -> new Underline(it.start(), it.end(), it.message()))
                    .toList();
        }
    }

    /**
     * Answers a question about the whole text and a caret. It is asked on the JavaFX thread, so it
     * must return at once; its future may complete on any thread, late, or not at all.
     */
    public interface Assistant {
        CompletableFuture<CompletionReply> ask(String text, int caret);
    }

    private final String initialText;
    private final BooleanProperty editing = new SimpleBooleanProperty();
    private final List<Consumer<String>> editListeners = new ArrayList<>();
    private final List<Consumer<EditorInternals>> waitingSettings = new ArrayList<>();
    private Region content;
    private @Nullable EditorInternals live;

    /** An editor whose undo history starts at this text. */
    public CodeEditor(String text) {
        initialText = TextLineOffsets.withLineFeeds(text);
        content = new CodeListing(initialText, TokenStyler.of(initialText), true);
        getChildren().add(content);
        getStyleClass().add("code-editor");
        Theme.style(this, CodeEditor.class, "editor.css");
        setFocusTraversable(true);
        focusedProperty()
                .addListener(
                        (_, _, focused) -> {
                            if (focused) {
                                focusEditor();
                            }
                        });
        addEventHandler(MouseEvent.MOUSE_ENTERED, _ -> live());
        // A finger presses without hovering first.
        content.setOnMousePressed(
                event -> {
                    event.consume();
                    focusEditor();
                });
    }

    /** A light node for code that is only shown, coloured if it is Java. */
    public static Region listing(String text, boolean java) {
        String lines = TextLineOffsets.withLineFeeds(text);
        var listing = new CodeListing(lines, java ? TokenStyler.of(lines) : List.of(), false);
        Theme.style(listing, CodeEditor.class, "editor.css");
        return CommonControls.vbox("shown-code", listing);
    }

    public static Region listing(Block.Listing listing) {
        return listing(listing.source(), listing.language().equals("java"));
    }

    public String text() {
        return live == null ? initialText : live.area.getText();
    }

    /** Replaces everything, as one edit that can be undone. */
    public void replaceText(String text) {
        SourceArea area = live().area;
        String lines = TextLineOffsets.withLineFeeds(text);
        int caret = Math.min(area.getCaretPosition(), lines.length());
        area.applyAsOneStep(new TextEdit(0, area.getLength(), lines, caret, caret));
    }

    /** Adds a listener for the whole text after each change, {@link #replaceText} included. */
    public void onEdit(Consumer<String> listener) {
        editListeners.add(listener);
    }

    /** Sets what Shift+Enter and Shortcut+Enter do. */
    public void onRun(Runnable action) {
        configure(editor -> editor.keys.onRun(action));
    }

    /** Sets what a click on a line's number does, and F4 on the caret's line. */
    public void onLineClicked(IntConsumer action) {
        configure(editor -> editor.onLineClicked(action));
    }

    public void assistWith(Assistant completions, Assistant signatures) {
        configure(editor -> editor.keys.assistWith(completions, signatures));
    }

    boolean isEditable() {
        return live().area.isEditable();
    }

    public void setEditable(boolean editable) {
        configure(editor -> editor.area.setEditable(editable));
    }

    /** Sets what a screen reader calls this editor. */
    public void setAccessibleName(String name) {
        setAccessibleText(name);
        configure(editor -> editor.setAccessibleText(name));
    }

    /** Takes the focus, and scrolls the page to the caret if that is out of view. */
    public void focusEditor() {
        SourceArea area = live().area;
        area.requestFocus();
        area.requestFollowCaret();
    }

    /** Puts the caret at the start of a line, counted from 1, and does not scroll. */
    public void putCaretOnLine(int line) {
        SourceArea area = live().area;
        area.moveTo(Math.clamp(line, 1, area.getParagraphs().size()) - 1, 0);
    }

    /**
     * Takes the focus and the selection of the editor that this one replaces, and does not scroll.
     */
    public void carryOnFrom(CodeEditor old) {
        SourceArea was = old.live().area;
        SourceArea area = live().area;
        area.selectRange(
                Math.min(was.getAnchor(), area.getLength()),
                Math.min(was.getCaretPosition(), area.getLength()));
        area.requestFocus();
    }

    /** True while the editor has the focus. */
    public ObservableValue<Boolean> editing() {
        return editing;
    }

    /** Shows these errors in place of any others, until the next edit. */
    public void showErrors(List<Underline> errors) {
        if (live != null || !errors.isEmpty()) {
            live().showErrors(errors);
        }
    }

    /** Marks the line that is running, or none for 0. It never scrolls or takes the focus. */
    public void showCurrentLine(int line) {
        showCurrentLine(line, List.of());
    }

    /** Also marks the operands of these tests, which ran in this text. */
    public void showCurrentLine(int line, List<Decision> decisions) {
        if (live != null || line != 0) {
            live().highlights.showCurrentLine(line);
            live().showDecisions(decisions);
        }
    }

    /**
     * Where a line lies, scrolled into view or not; empty if it does not exist or has no place yet.
     */
    public Optional<Bounds> lineBoundsInScene(int line) {
        SourceArea area = live().area;
        boolean placed = getScene() != null && area.getWidth() > 0;
        return placed && line >= 1 && line <= area.lineCount()
                ? Optional.of(area.localToScene(area.lineBounds(line - 1)))
                : Optional.empty();
    }

    /** Puts the real editor in the listing's place, ready to be measured and clicked at once. */
    private EditorInternals live() {
        if (live != null) {
            return live;
        }
        var editor =
                new EditorInternals(
                        initialText,
                        text -> editListeners.forEach(listener -> listener.accept(text)));
        live = editor;
        content = editor;
        waitingSettings.forEach(setting -> setting.accept(editor));
        waitingSettings.clear();
        editing.bind(editor.area.focusedProperty());
        setFocusTraversable(false);
        getChildren().setAll(List.of(editor));
        if (getScene() != null && getWidth() > 0) {
            applyCss();
            layout();
        }
        return editor;
    }

    private void configure(Consumer<EditorInternals> setting) {
        if (live == null) {
            waitingSettings.add(setting);
        } else {
            setting.accept(live);
        }
    }

    @Override
    protected double computeMinWidth(double height) {
        return LEAST_WIDTH;
    }

    @Override
    protected double computePrefWidth(double height) {
        return USUAL_WIDTH;
    }

    @Override
    protected double computePrefHeight(double width) {
        return content.prefHeight(
                width > 0
                        ? Math.max(width, LEAST_WIDTH)
                        : getWidth() > 0 ? getWidth() : USUAL_WIDTH);
    }

    @Override
    protected void layoutChildren() {
        content.resizeRelocate(0, 0, getWidth(), getHeight());
    }
}
