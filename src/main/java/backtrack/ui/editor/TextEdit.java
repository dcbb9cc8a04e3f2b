package backtrack.ui.editor;

/** Puts text in place of start to end, and then selects from anchor to caret in the result. */
public record TextEdit(int start, int end, String text, int anchor, int caret) {
    /** An edit that leaves the caret after the new text, as typing does. */
    static TextEdit typing(int start, int end, String text) {
        return new TextEdit(start, end, text, start + text.length(), start + text.length());
    }
}
