package backtrack.ui.editor;

import backtrack.syntax.JavaToken;
import backtrack.ui.editor.CodeEditor.Assistant;
import backtrack.ui.theme.KeyboardShortcuts;
import backtrack.ui.theme.Shortcut;

import javafx.application.Platform;
import javafx.scene.TraversalDirection;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;

import org.jspecify.annotations.Nullable;

import java.util.Optional;
import java.util.function.Supplier;

/**
 * The keys that the editor gives a meaning to. The rest go to RichTextFX, and then to the window.
 */
final class EditorKeys {
    private final SourceArea area;
    private Runnable run = () -> {};
    private @Nullable Supplier<PopupController> newController;
    private @Nullable PopupController popupController;

    /** Escape was the last key, so Tab moves the focus instead of indenting. */
    private boolean escaped;

    EditorKeys(SourceArea area) {
        this.area = area;
        area.addEventFilter(
                KeyEvent.KEY_PRESSED,
                KeyboardShortcuts.consuming(key -> !key.getCode().isModifierKey() && pressed(key)));
        area.addEventFilter(KeyEvent.KEY_TYPED, this::typed);
        area.addEventHandler(MouseEvent.MOUSE_CLICKED, _ -> takeBlank());
        area.focusedProperty()
                .addListener(
                        (_, _, _) -> {
                            escaped = false;
                            closePopups();
                        });
        area.editableProperty().addListener((_, _, _) -> closePopups());
        area.caretPositionProperty().addListener((_, _, _) -> followSoon());
        area.plainTextChanges().subscribe(_ -> followSoon());
    }

    void onRun(Runnable action) {
        run = action;
    }

    void assistWith(Assistant completions, Assistant signatures) {
        closePopups();
        newController = () -> new PopupController(area, completions, signatures);
        popupController = null;
    }

    /** Made at the first need, since most editors on a page are never typed in. */
    private Optional<PopupController> popupController() {
        if (popupController == null && newController != null) {
            popupController = newController.get();
        }
        return Optional.ofNullable(popupController);
    }

    private boolean closePopups() {
        return popupController != null && popupController.close();
    }

    /** In the middle of an edit the text has changed and the caret has yet to. */
    private void followSoon() {
        if (popupController != null) {
            Platform.runLater(popupController::follow);
        }
    }

    private boolean pressed(KeyEvent event) {
        KeyCode key = event.getCode();
        boolean command = event.isControlDown() || event.isMetaDown();
        boolean leaving = escaped || event.isControlDown() || !area.isEditable();
        escaped = key == KeyCode.ESCAPE;
        if (event.isAltDown()) {
            return false;
        }
        if (key == KeyCode.ESCAPE) {
            return closePopups();
        }
        if (key == KeyCode.ENTER && (event.isShiftDown() || event.isShortcutDown())) {
            closePopups();
            run.run();
            return true;
        }
        if (key == KeyCode.TAB && leaving) {
            area.requestFocusTraversal(
                    event.isShiftDown() ? TraversalDirection.PREVIOUS : TraversalDirection.NEXT);
            return true;
        }
        if (!area.isEditable()) {
            return false;
        }
        if (Shortcut.COMPLETE.matches(event)) {
            popupController().ifPresent(PopupController::complete);
            return true;
        }
        if (!command
                && !event.isShiftDown()
                && popupController != null
                && popupController.press(key)) {
            return true;
        }
        return command ? commented(event) : edited(event);
    }

    private boolean commented(KeyEvent event) {
        // On many layouts the slash is a shifted key with a code of its own.
        boolean slash =
                event.getCode() == KeyCode.SLASH
                        || event.getCode() == KeyCode.DIVIDE
                        || event.getText().equals("/");
        if (!slash || !event.isShortcutDown()) {
            return false;
        }
        area.applyAsOneStep(LineComments.toggle(area.getText(), from(), to()));
        return true;
    }

    private boolean edited(KeyEvent event) {
        String text = area.getText();
        switch (event.getCode()) {
            case ENTER -> area.apply(Indentation.newLine(text, from(), to()));
            case TAB -> tab(text, event.isShiftDown());
            case BACK_SPACE -> {
                Optional<TextEdit> step =
                        Indentation.backspace(text, from()).filter(_ -> from() == to());
                step.ifPresent(area::apply);
                return step.isPresent();
            }
            // RichTextFX would start to overwrite, with nothing on screen to say so.
            case INSERT -> {
                return !event.isShiftDown();
            }
            default -> {
                return false;
            }
        }
        return true;
    }

    /** Goes from blank to blank while any is left, and otherwise indents. */
    private void tab(String text, boolean back) {
        Blanks blanks = Blanks.in(text);
        Optional<JavaToken> blank = back ? blanks.before(from()) : blanks.after(to());
        if (blank.isPresent()) {
            closePopups();
            select(blank.get());
        } else {
            area.applyAsOneStep(
                    back
                            ? Indentation.dedent(text, from(), to())
                            : Indentation.indent(text, from(), to()));
        }
    }

    /** Selects the whole of a blank that the caret touches, so that typing replaces it. */
    private void takeBlank() {
        if (from() == to() && area.isEditable()) {
            Blanks.in(area.getText()).at(from()).ifPresent(this::select);
        }
    }

    private void select(JavaToken blank) {
        area.selectRange(blank.start(), blank.end());
        area.requestFollowCaret();
    }

    private void typed(KeyEvent event) {
        String character = event.getCharacter();
        if (character.matches("\\p{Graph}") && !event.isShortcutDown()) {
            takeBlank();
        }
        // Windows reports AltGr, which many layouts need for a brace, as Ctrl and Alt together.
        boolean command = event.isMetaDown() || (event.isControlDown() && !event.isAltDown());
        if (command || !area.isEditable() || !character.matches("[}.(,]")) {
            return;
        }
        event.consume();
        area.apply(
                character.equals("}")
                        ? Indentation.closeBrace(area.getText(), from(), to())
                        : TextEdit.typing(from(), to(), character));
        popupController().ifPresent(popups -> popups.typed(character));
    }

    private int from() {
        return area.getSelection().getStart();
    }

    private int to() {
        return area.getSelection().getEnd();
    }
}
