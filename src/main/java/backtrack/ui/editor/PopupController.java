package backtrack.ui.editor;

import backtrack.syntax.JavaLexer;
import backtrack.ui.editor.CodeEditor.Assistant;

import javafx.scene.input.KeyCode;

/** Decides when the two popups open and close. */
final class PopupController {
    private final SourceArea area;
    private final CompletionPopup completions;
    private final SignaturePopup signatures;

    PopupController(SourceArea area, Assistant completer, Assistant describer) {
        this.area = area;
        completions = new CompletionPopup(area, new StaleReplyFilter(completer), () -> typed("("));
        signatures = new SignaturePopup(area, new StaleReplyFilter(describer));
    }

    /** Called once a character is in the text, just before the caret. */
    void typed(String character) {
        String text = area.getText();
        int at = area.getCaretPosition() - 1;
        if (!character.matches("[.(,]")
                || JavaLexer.tokens(text).stream()
                        .noneMatch(it -> it.start() == at && it.isSymbol(character))) {
            return;
        }
        if (!character.equals(".")) {
            signatures.open();
        } else if (!text.startsWith(".", at - 1)) {
            completions.open(false);
        }
    }

    void complete() {
        completions.open(true);
    }

    boolean press(KeyCode key) {
        return completions.press(key);
    }

    void follow() {
        completions.follow();
        signatures.follow();
    }

    /** Says whether there was anything on screen to close. */
    boolean close() {
        boolean hadCompletions = completions.close();
        return signatures.close() || hadCompletions;
    }
}
