package backtrack.ui.editor;

import backtrack.run.Decision;
import backtrack.ui.editor.CodeEditor.Underline;

import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import javafx.scene.layout.Region;

import org.jspecify.annotations.Nullable;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.stream.Collectors;

/** The working parts of a {@link CodeEditor}: the text area, its marks and its keys. */
final class EditorInternals extends Region {
    final SourceArea area;
    final EditorHighlights highlights;
    final EditorKeys keys;
    private final Consumer<String> onEdit;
    private @Nullable IntConsumer lineClicked;
    private @Nullable EditorPopup errorNote;
    private EditorHighlights.@Nullable Hotspot hovered;

    EditorInternals(String text, Consumer<String> onEdit) {
        this.onEdit = onEdit;
        area = new SourceArea(text);
        highlights = new EditorHighlights(area);
        keys = new EditorKeys(area);
        getChildren().addAll(highlights, area);
        SyntaxHighlighting.apply(area);
        area.setParagraphGraphicFactory(this::lineNumber);
        area.textProperty().addListener((_, before, after) -> edited(before, after));
        // RichTextFX swallows the wheel even when it has nothing to scroll.
        area.addEventFilter(
                ScrollEvent.ANY,
                event -> {
                    event.consume();
                    fireEvent(event.copyFor(this, this));
                });
        addEventFilter(
                MouseEvent.MOUSE_MOVED,
                event -> hover(highlights.hotspotAt(event.getX(), event.getY()).orElse(null)));
        area.addEventFilter(
                KeyEvent.KEY_PRESSED,
                key -> {
                    if (key.getCode() == KeyCode.F4 && !key.isAltDown() && lineClicked != null) {
                        lineClicked.accept(area.getCurrentParagraph() + 1);
                    }
                });
        addEventHandler(MouseEvent.MOUSE_EXITED, _ -> hover(null));
    }

    void onLineClicked(IntConsumer action) {
        lineClicked = action;
    }

    void showErrors(List<Underline> errors) {
        hover(null);
        highlights.showErrors(errors);
        area.setAccessibleHelp(
                errors.stream().map(Underline::message).collect(Collectors.joining("\n")));
    }

    void showDecisions(List<Decision> decisions) {
        if (highlights.operands.show(decisions)) {
            area.setAccessibleHelp(
                    decisions.stream().map(Decision::inWords).collect(Collectors.joining(" ")));
        }
    }

    private void edited(String before, String after) {
        if (!after.equals(before)) {
            SyntaxHighlighting.apply(area);
            showErrors(List.of());
            requestLayout();
            onEdit.accept(after);
        }
    }

    private Node lineNumber(int index) {
        var gutter = new LineNumberView(index + 1);
        gutter.setOnMousePressed(
                event -> {
                    if (lineClicked != null && event.getButton() == MouseButton.PRIMARY) {
                        event.consume();
                        lineClicked.accept(index + 1);
                    }
                });
        return new LineMargin(gutter);
    }

    private void hover(EditorHighlights.@Nullable Hotspot spot) {
        if (spot != null && spot.equals(hovered)) {
            return;
        }
        hovered = spot;
        if (errorNote != null) {
            errorNote.hide();
            errorNote = null;
        }
        if (spot != null) {
            errorNote = EditorPopup.note(spot.message(), "error-note");
            errorNote.showBelow(this, localToScreen(spot.bounds()));
        }
    }

    @Override
    public Orientation getContentBias() {
        return Orientation.HORIZONTAL;
    }

    @Override
    protected double computePrefHeight(double width) {
        return area.heightAt(width);
    }

    @Override
    protected void layoutChildren() {
        area.hangLongLines(getWidth());
        area.resizeRelocate(0, 0, getWidth(), getHeight());
        highlights.draw();
    }
}
