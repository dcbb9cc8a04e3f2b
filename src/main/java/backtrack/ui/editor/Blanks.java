package backtrack.ui.editor;

import backtrack.lesson.Task;
import backtrack.syntax.JavaLexer;
import backtrack.syntax.JavaToken;

import java.util.List;
import java.util.Optional;

/** The blanks that are left in a task's code. One in a string or a comment is only text. */
record Blanks(List<JavaToken> all) {
    /** The style class of a blank in a listing. */
    static final String STYLE = "blank";

    static Blanks in(String text) {
        return new Blanks(
                text.contains(Task.BLANK)
                        ? JavaLexer.tokens(text).stream()
                                .filter(token -> token.text().equals(Task.BLANK))
                                .toList()
                        : List.of());
    }

    /** The blank that a caret is in or beside. */
    Optional<JavaToken> at(int caret) {
        return all.stream().filter(it -> it.start() <= caret && caret <= it.end()).findFirst();
    }

    /** The first from this offset on, coming round from the top. */
    Optional<JavaToken> after(int offset) {
        return all.stream()
                .filter(it -> it.start() >= offset)
                .findFirst()
                .or(() -> all.stream().findFirst());
    }

    /** The last that ends by this offset, coming round from the bottom. */
    Optional<JavaToken> before(int offset) {
        return all.reversed().stream()
                .filter(it -> it.end() <= offset)
                .findFirst()
                .or(() -> all.reversed().stream().findFirst());
    }
}
