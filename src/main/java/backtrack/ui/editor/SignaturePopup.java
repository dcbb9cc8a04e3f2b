package backtrack.ui.editor;

import backtrack.kernel.protocol.CompletionReply;

import org.jspecify.annotations.Nullable;

import java.util.List;
import java.util.Optional;

/** Shows what the method being called takes, for as long as the caret is between its brackets. */
final class SignaturePopup {
    private static final int MOST = 6;

    private final SourceArea area;
    private final StaleReplyFilter answers;

    /** The text up to and including the call's opening bracket; "" when there is no call. */
    private String call = "";

    private @Nullable EditorPopup popup;

    SignaturePopup(SourceArea area, StaleReplyFilter answers) {
        this.area = area;
        this.answers = answers;
    }

    void open() {
        follow();
        call = callAtCaret().orElse("");
        if (!call.isEmpty()) {
            answers.ask(area.getText(), area.getCaretPosition(), this::show);
        }
    }

    /** Says whether there was anything on screen to close. */
    boolean close() {
        answers.cancel();
        call = "";
        return hide();
    }

    void follow() {
        if (!call.isEmpty() && !(area.isFocused() && callAtCaret().equals(Optional.of(call)))) {
            close();
        }
    }

    /** The body of a lambda is inside a call's brackets, but is not about the call. */
    private Optional<String> callAtCaret() {
        int caret = area.getCaretPosition();
        var pairs = new BracketPairs(area.getText(0, caret));
        int block = pairs.around(caret, '{').orElse(-1);
        return pairs.around(caret, '(').filter(at -> at > block).map(at -> area.getText(0, at + 1));
    }

    private void show(CompletionReply reply) {
        // JShell spells out a bound that says nothing.
        List<String> signatures =
                reply.items().stream().map(it -> it.replaceAll(" extends Object\\b", "")).toList();
        follow();
        hide();
        if (call.isEmpty() || signatures.isEmpty()) {
            return;
        }
        int shown = Math.min(signatures.size(), MOST);
        String more =
                shown < signatures.size() ? "\nand " + (signatures.size() - shown) + " more" : "";
        popup =
                EditorPopup.note(
                        String.join("\n", signatures.subList(0, shown)) + more, "signatures");
        popup.showAbove(area, area.screenBoundsAt(call.length() - 1));
    }

    private boolean hide() {
        if (popup == null || !popup.isShowing()) {
            return false;
        }
        popup.hide();
        return true;
    }
}
