package backtrack.ui.editor;

import backtrack.syntax.TextLineOffsets;

import javafx.application.Platform;
import javafx.geometry.BoundingBox;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.AccessibleAttribute;
import javafx.scene.AccessibleRole;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.MouseEvent;
import javafx.scene.text.TextFlow;
import javafx.stage.Window;

import org.fxmisc.richtext.CodeArea;
import org.jspecify.annotations.Nullable;

import java.text.BreakIterator;
import java.util.ArrayList;
import java.util.List;

/**
 * A RichTextFX area that shows all its lines and leaves scrolling to the page around it. Lines
 * count from 0 here, and bounds are in the area's own coordinates.
 */
final class SourceArea extends CodeArea {
    private boolean revealPending;

    SourceArea(String text) {
        super(text);
        setWrapText(true);
        setAccessibleRole(AccessibleRole.TEXT_AREA);
        caretPositionProperty()
                .addListener(
                        _ -> notifyAccessibleAttributeChanged(AccessibleAttribute.SELECTION_END));
        plainTextChanges()
                .subscribe(_ -> notifyAccessibleAttributeChanged(AccessibleAttribute.TEXT));
        addEventFilter(MouseEvent.MOUSE_DRAGGED, this::keepInside);
        dropFocusOnClose();
    }

    /**
     * A caret that blinks on in a closed window would keep the whole window in memory. So would
     * {@code CaretVisibility.OFF}, which listens to a static stream.
     */
    private void dropFocusOnClose() {
        var showing =
                sceneProperty()
                        .flatMap(Scene::windowProperty)
                        .flatMap(Window::showingProperty)
                        .orElse(false);
        showing.subscribe(
                (_, now) -> {
                    if (!now && isFocused()) {
                        // Later, since a popup throws if it is hidden while its owner tells of
                        // closing.
                        Platform.runLater(() -> setFocused(isFocused() && showing.getValue()));
                    }
                });
    }

    /**
     * A drag past the edge is taken to be at the edge. RichTextFX would start a timer to scroll the
     * area, which throws in every frame if the area leaves its window before the timer is stopped.
     */
    private void keepInside(MouseEvent drag) {
        if (getLayoutBounds().contains(drag.getX(), drag.getY())) {
            return;
        }
        drag.consume();
        Point2D at =
                localToScene(
                        Math.max(1, Math.min(drag.getX(), getWidth() - 1)),
                        Math.max(1, Math.min(drag.getY(), getHeight() - 1)));
        if (getLayoutBounds().contains(sceneToLocal(at))) {
            fireEvent(
                    new MouseEvent(
                            MouseEvent.MOUSE_DRAGGED,
                            at.getX(),
                            at.getY(),
                            drag.getScreenX(),
                            drag.getScreenY(),
                            drag.getButton(),
                            drag.getClickCount(),
                            drag.isShiftDown(),
                            drag.isControlDown(),
                            drag.isAltDown(),
                            drag.isMetaDown(),
                            drag.isPrimaryButtonDown(),
                            drag.isMiddleButtonDown(),
                            drag.isSecondaryButtonDown(),
                            true,
                            false,
                            false,
                            null));
        }
    }

    /** RichTextFX throws if it is asked for a page while it has no line laid out. */
    @Override
    public void nextPage(SelectionPolicy policy) {
        if (!getVisibleParagraphs().isEmpty()) {
            super.nextPage(policy);
        }
    }

    @Override
    public void prevPage(SelectionPolicy policy) {
        if (!getVisibleParagraphs().isEmpty()) {
            super.prevPage(policy);
        }
    }

    void apply(TextEdit edit) {
        if (!getText(edit.start(), edit.end()).equals(edit.text())) {
            replaceText(edit.start(), edit.end(), edit.text());
        }
        selectRange(edit.anchor(), edit.caret());
        getCaretSelectionBind().clearTargetOffset();
        requestFollowCaret();
    }

    /** Applies an edit that undo takes back alone, apart from the typing around it. */
    void applyAsOneStep(TextEdit edit) {
        getUndoManager().preventMerge();
        apply(edit);
        getUndoManager().preventMerge();
    }

    /** Asks the real lines, since RichTextFX's own automatic height lags one layout behind. */
    double heightAt(double width) {
        hangLongLines(width);
        double inner = width - snappedLeftInset() - snappedRightInset();
        double height = snappedTopInset() + snappedBottomInset();
        for (int line = 0; line < lineCount(); line++) {
            height += lineNode(line).prefHeight(inner);
        }
        return Math.ceil(height);
    }

    void hangLongLines(double width) {
        for (int line = 0; line < lineCount(); line++) {
            margin(line).fit(getText(line), width - snappedLeftInset() - snappedRightInset());
        }
    }

    /** A hanging line's indent has no width in its text, so a caret in it is moved by hand. */
    void placeCaret() {
        getCaretSelectionBind()
                .getUnderlyingCaret()
                .setTranslateX(-margin(getCurrentParagraph()).overhang(getCaretColumn()));
    }

    private LineMargin margin(int line) {
        return (LineMargin) getParagraphGraphic(line);
    }

    int lineCount() {
        return getParagraphs().size();
    }

    int lineOf(int offset) {
        return offsetToPosition(offset, Bias.Forward).getMajor();
    }

    /** The whole width of a line, with every row that it wraps to. */
    Bounds lineBounds(int line) {
        Node node = lineNode(line);
        Bounds bounds = fromDescendant(node, node.getLayoutBounds());
        return new BoundingBox(0, bounds.getMinY(), getWidth(), bounds.getHeight());
    }

    /** A box of no width, where a caret at this offset would be. */
    Bounds boundsAt(int offset) {
        int line = lineOf(offset);
        TextFlow flow = flow(line);
        int column = offset - getAbsolutePosition(line, 0);
        return fromFlow(flow, flow.getLayoutInfo().caretInfoAt(column, true).getSegmentAt(0));
    }

    /** One box for each row of characters in the range; none if it holds only line ends. */
    List<Bounds> boundsOf(int start, int end) {
        List<Bounds> boxes = new ArrayList<>();
        for (int line = lineOf(start); line <= lineOf(end); line++) {
            int lineStart = getAbsolutePosition(line, 0);
            int indent =
                    start < lineStart
                            ? TextLineOffsets.skipBlanks(getText(line), 0)
                            : start - lineStart;
            int stop = Math.min(end - lineStart, getParagraphLength(line));
            if (indent < stop) {
                TextFlow flow = flow(line);
                flow.getLayoutInfo()
                        .getSelectionGeometry(indent, stop, false)
                        .forEach(box -> boxes.add(fromFlow(flow, box)));
            }
        }
        return boxes;
    }

    /** RichTextFX does not expose a line's node, but that node is the parent of its margin. */
    private Parent lineNode(int line) {
        return margin(line).getParent();
    }

    private TextFlow flow(int line) {
        Parent node = lineNode(line);
        node.layout();
        return (TextFlow) node.lookup(".paragraph-text");
    }

    private Bounds fromFlow(TextFlow flow, Rectangle2D box) {
        return fromDescendant(
                flow,
                new BoundingBox(box.getMinX(), box.getMinY(), box.getWidth(), box.getHeight()));
    }

    private Bounds fromDescendant(Node node, Bounds bounds) {
        return sceneToLocal(node.localToScene(bounds));
    }

    /** Where the caret is on the screen, even straight after an edit. */
    Bounds screenBoundsAt(int offset) {
        getScene().getRoot().layout();
        return localToScreen(boundsAt(offset));
    }

    @Override
    public void requestFollowCaret() {
        if (!revealPending) {
            revealPending = true;
            Platform.runLater(this::revealCaret);
        }
    }

    private void revealCaret() {
        revealPending = false;
        if (getScene() == null || !equals(getScene().getFocusOwner())) {
            return;
        }
        getScene().getRoot().applyCss();
        getScene().getRoot().layout();
        for (Parent above = getParent(); above != null; above = above.getParent()) {
            if (above instanceof ScrollPane page) {
                reveal(page, localToScene(boundsAt(getCaretPosition())));
                return;
            }
        }
    }

    private static void reveal(ScrollPane page, Bounds inScene) {
        Bounds caret = page.getContent().sceneToLocal(inScene);
        double window = page.getViewportBounds().getHeight();
        double travel = page.getContent().getLayoutBounds().getHeight() - window;
        if (travel <= 0) {
            return;
        }
        double margin = caret.getHeight();
        double top = page.getVvalue() * travel;
        double wanted =
                Math.min(
                        Math.max(top, caret.getMaxY() + margin - window), caret.getMinY() - margin);
        page.setVvalue(Math.clamp(wanted / travel, 0, 1));
    }

    // RichTextFX steps by code point, which would split an accent from its letter or an emoji in
    // two.

    @Override
    public void deletePreviousChar() {
        deleteText(characterBefore(), getCaretPosition());
    }

    @Override
    public void deleteNextChar() {
        deleteText(getCaretPosition(), characterAfter());
    }

    @Override
    public void previousChar(SelectionPolicy policy) {
        moveTo(characterBefore(), policy);
    }

    @Override
    public void nextChar(SelectionPolicy policy) {
        moveTo(characterAfter(), policy);
    }

    private int characterBefore() {
        return getCaretPosition() == 0 ? 0 : characters().preceding(getCaretPosition());
    }

    private int characterAfter() {
        return getCaretPosition() == getLength()
                ? getLength()
                : characters().following(getCaretPosition());
    }

    private BreakIterator characters() {
        BreakIterator characters = BreakIterator.getCharacterInstance();
        characters.setText(getText());
        return characters;
    }

    @Override
    public @Nullable Object queryAccessibleAttribute(
            AccessibleAttribute attribute, Object... parameters) {
        return switch (attribute) {
            case TEXT -> getText();
            case LABELED_BY -> getParent();
            case EDITABLE -> isEditable();
            case CARET_OFFSET -> getCaretPosition();
            case SELECTION_START -> getSelection().getStart();
            case SELECTION_END -> getSelection().getEnd();
            default -> super.queryAccessibleAttribute(attribute, parameters);
        };
    }
}
