package backtrack.lesson;

import backtrack.syntax.JavaLexer;
import backtrack.syntax.JavaToken;

import java.io.Serializable;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * What a cell asks the learner to write, and how that is checked.
 *
 * @param model the whole cell with the model answer in it, without its marks
 * @param parts the stretches of the model that the learner composes, in order
 * @param checks the members of a JUnit test class
 * @param why explains the answer, so it is shown only after a pass or with the answer
 */
public record Task(
        Kind kind,
        String model,
        String starter,
        List<Part> parts,
        Block.Listing checks,
        List<List<Block>> hints,
        List<Block> why)
        implements Serializable {
    public static final String BLANK = "___";

    /** The comment that stands in a starter for what is to be written. */
    public static final String PROMPT = "Write your code here.";

    /** How the learner composes the marked parts. */
    public enum Kind {
        WRITE,
        BLANKS,
        ORDER
    }

    /** Places in the model's text. A part that is whole lines ends after its last line break. */
    public record Part(int start, int end) implements Serializable {}

    public Task {
        parts = List.copyOf(parts);
        hints = List.copyOf(hints);
        why = List.copyOf(why);
    }

    /** The start and the end of each part in turn. */
    public List<Integer> bounds() {
        return parts.stream().flatMap(part -> Stream.of(part.start(), part.end())).toList();
    }

    /** The lines of the marked parts, without indentation or empty lines. */
    public List<String> composedLines() {
        return parts.stream()
                .flatMap(part -> model.substring(part.start(), part.end()).lines())
                .map(String::strip)
                .filter(line -> !line.isEmpty())
                .toList();
    }

    /** Those of them that say something: no comment, and no closing brace on its own. */
    public List<String> modelLines() {
        return composedLines().stream()
                .filter(line -> !JavaLexer.code(line).matches("\\s*}?\\s*"))
                .toList();
    }

    /** The last hint of a task to be written. It is empty if it would be the answer itself. */
    public List<String> shuffledLines() {
        List<String> lines = modelLines();
        List<String> mixed = TaskLineOrder.shuffled(lines);
        return kind == Kind.WRITE && !mixed.equals(lines) ? mixed : List.of();
    }

    /** The first blank that is left in a learner's text. */
    public Optional<JavaToken> blankIn(String source) {
        return JavaLexer.tokens(source).stream()
                .filter(
                        token ->
                                token.kind() == JavaToken.Kind.WORD && token.text().contains(BLANK))
                .filter(_ -> starter.contains(BLANK))
                .findFirst();
    }

    Task withProse(UnaryOperator<List<Block>> change) {
        List<List<Block>> kept = hints.stream().map(change).filter(it -> !it.isEmpty()).toList();
        return new Task(kind, model, starter, parts, checks, kept, change.apply(why));
    }
}
