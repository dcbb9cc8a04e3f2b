package backtrack.ui.editor;

import backtrack.lesson.LessonException;
import backtrack.notebook.PuzzleDeclaration;
import backtrack.notebook.PuzzleImport;
import backtrack.puzzle.PuzzleId;
import backtrack.syntax.JavaLexer;
import backtrack.syntax.JavaToken;
import backtrack.ui.theme.CommonControls;
import backtrack.ui.theme.DesktopServices;
import backtrack.ui.theme.FxThread;
import backtrack.ui.theme.KeyboardShortcuts;
import backtrack.ui.theme.Shortcut;

import javafx.geometry.Bounds;
import javafx.scene.control.MenuButton;
import javafx.scene.control.Tooltip;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DragEvent;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;

/**
 * Puts a puzzle into an editor's code, from the clipboard or a file. The menu shows where the code
 * has a puzzle written out. Pasting and dropping do the same without it.
 */
public final class PuzzleMenu extends MenuButton {
    private static final int LONGEST_GUESSED = 4000;

    private interface PuzzleSource {
        PuzzleId read() throws LessonException;
    }

    private final CodeEditor editor;

    public PuzzleMenu(CodeEditor editor) {
        super("Puzzle");
        this.editor = editor;
        getStyleClass().addAll("quiet", "puzzle-menu");
        setMinWidth(USE_PREF_SIZE);
        setTooltip(new Tooltip("Put another puzzle in this code"));
        getItems().add(CommonControls.item("From the clipboard", () -> paste(clipboard())));
        getItems().add(CommonControls.item("From a file…", this::browse));
        editor.addEventFilter(KeyEvent.KEY_PRESSED, KeyboardShortcuts.consuming(this::pasted));
        editor.addEventFilter(DragEvent.DRAG_DROPPED, this::dropped);
        editor.onEdit(this::offerFor);
        offerFor(editor.text());
    }

    private void offerFor(String text) {
        CommonControls.showIf(PuzzleDeclaration.isWrittenIn(text), this);
    }

    private static String clipboard() {
        return Objects.requireNonNullElse(Clipboard.getSystemClipboard().getString(), "");
    }

    /** Only what could not be meant as Java is taken for a puzzle. */
    private boolean pasted(KeyEvent key) {
        if (!Shortcut.PASTE_INTO_CODE.matches(key)
                || !(key.getTarget() instanceof SourceArea area)
                || !area.isEditable()
                || isInText(area.getText(), area.getSelection().getStart())) {
            return false;
        }
        String text = clipboard();
        boolean wanted = PuzzleId.resembles(text) ? isId(text) : isGridFor(text, area.getText());
        if (wanted) {
            paste(text);
        }
        return wanted;
    }

    private static boolean isInText(String source, int caret) {
        return JavaLexer.tokens(source).stream()
                .filter(
                        it ->
                                it.kind() != JavaToken.Kind.WORD
                                        && it.kind() != JavaToken.Kind.NUMBER)
                .filter(it -> it.start() < caret)
                .anyMatch(
                        it ->
                                caret < it.end()
                                        || (caret == it.end()
                                                && (!it.closed()
                                                        || it.kind()
                                                                == JavaToken.Kind.LINE_COMMENT)));
    }

    /** Something like {@code queens-1} is as likely a subtraction. */
    private static boolean isId(String text) {
        try {
            PuzzleId.parse(text);
            return !text.strip().matches("\\w+-\\d+");
        } catch (IllegalArgumentException _) {
            return false;
        }
    }

    private static boolean isGridFor(String text, String source) {
        try {
            return text.length() <= LONGEST_GUESSED
                    && text.strip().length() >= 16
                    && !text.matches("(?s).*[;{}()\"].*")
                    && PuzzleDeclaration.of(PuzzleImport.text(text, "").puzzle())
                            .hasPlaceIn(source);
        } catch (IllegalArgumentException _) {
            return false;
        }
    }

    private void paste(String text) {
        if (text.isBlank()) {
            tell("There is no text on the clipboard. Copy a puzzle or its ID first.");
        } else {
            take(() -> PuzzleImport.text(text, "The pasted text"));
        }
    }

    /** The window opens any lesson or program that is dropped on it. */
    private void dropped(DragEvent drop) {
        List<File> files = drop.getDragboard().getFiles();
        if (!files.isEmpty()
                && files.getFirst().isFile()
                && !files.getFirst().getName().matches("(?i).*\\.(adoc|ipynb|java|jsh)")) {
            open(files.getFirst().toPath());
            drop.setDropCompleted(true);
            drop.consume();
        }
    }

    private void browse() {
        DesktopServices.pickFile(getScene().getWindow(), "Open a puzzle").ifPresent(this::open);
    }

    void open(Path file) {
        take(() -> PuzzleImport.file(file));
    }

    /** A puzzle that is named by its seed has to be made first, which can take seconds. */
    private void take(PuzzleSource source) {
        Supplier<Runnable> reading =
                () -> {
                    try {
                        PuzzleDeclaration puzzle =
                                PuzzleDeclaration.of(PuzzleImport.puzzle(source.read()));
                        return () -> put(puzzle);
                    } catch (LessonException | IllegalArgumentException e) {
                        return () -> tell(String.valueOf(e.getMessage()));
                    }
                };
        FxThread.fetch(reading, Runnable::run);
    }

    /** As one edit, which Undo takes back. */
    public void put(PuzzleDeclaration puzzle) {
        if (editor.isEditable()) {
            editor.replaceText(puzzle.putInto(editor.text()));
            editor.focusEditor();
        } else {
            tell("This code cannot be changed.");
        }
    }

    private void tell(String words) {
        // Under the row of buttons, which the next try will need.
        Bounds place =
                getScene() == null
                        ? null
                        : getParent().localToScreen(getParent().getLayoutBounds());
        if (place != null) {
            EditorPopup note = EditorPopup.note(words, "error-note");
            note.addEventFilter(KeyEvent.KEY_PRESSED, _ -> note.hide());
            note.addEventFilter(MouseEvent.MOUSE_PRESSED, _ -> note.hide());
            note.showBelow(editor, place);
        }
    }
}
