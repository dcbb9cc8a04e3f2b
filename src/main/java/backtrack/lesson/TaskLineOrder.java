package backtrack.lesson;

import backtrack.syntax.JavaLexer;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;

/**
 * The text of an order task: lines that move, between two stretches that stay.
 *
 * @param before ends with a line break, unless it is empty
 * @param lines without their indentation
 * @param indent the spaces before the outermost of the lines
 */
public record TaskLineOrder(String before, List<String> lines, String after, int indent) {
    private static final int STEP = 4;
    private static final int SHUFFLES = 20;

    public TaskLineOrder {
        lines = List.copyOf(lines);
    }

    /** Empty if the text is not the task's own lines in some order. */
    public static Optional<TaskLineOrder> of(Task task, String source) {
        if (task.kind() != Task.Kind.ORDER) {
            return Optional.empty();
        }
        TaskLineOrder model = inModel(task.model(), task.parts().getFirst());
        int end = source.length() - model.after.length();
        if (end < model.before.length()
                || !source.startsWith(model.before)
                || !source.endsWith(model.after)) {
            return Optional.empty();
        }
        List<String> lines = stripped(source.substring(model.before.length(), end));
        return lines.stream().sorted().toList().equals(model.lines.stream().sorted().toList())
                ? Optional.of(model.with(lines))
                : Optional.empty();
    }

    static TaskLineOrder inModel(String model, Task.Part part) {
        String run = model.substring(part.start(), part.end());
        int indent =
                run.lines()
                        .filter(line -> !line.isBlank())
                        .mapToInt(line -> line.length() - line.stripLeading().length())
                        .findFirst()
                        .orElse(0);
        return new TaskLineOrder(
                model.substring(0, part.start()),
                stripped(run),
                model.substring(part.end()),
                indent);
    }

    private static List<String> stripped(String text) {
        return text.lines().map(String::strip).filter(line -> !line.isEmpty()).toList();
    }

    /** Always the same for the same lines. Of a few tries, it leaves the fewest in their places. */
    static List<String> shuffled(List<String> lines) {
        Random random = new Random(lines.hashCode());
        List<String> best = lines;
        for (int tries = 0; tries < SHUFFLES; tries++) {
            List<String> mixed = new ArrayList<>(lines);
            Collections.shuffle(mixed, random);
            best = inPlace(mixed, lines) < inPlace(best, lines) ? mixed : best;
        }
        return List.copyOf(best);
    }

    private static long inPlace(List<String> mixed, List<String> lines) {
        return IntStream.range(0, lines.size())
                .filter(at -> mixed.get(at).equals(lines.get(at)))
                .count();
    }

    /** The same lines in another order. */
    public TaskLineOrder with(List<String> order) {
        return new TaskLineOrder(before, order, after, indent);
    }

    /** With one line taken out, and put back so that it has the index {@code to}. */
    public TaskLineOrder moved(int from, int to) {
        List<String> order = new ArrayList<>(lines);
        order.add(to, order.remove(from));
        return with(order);
    }

    /** The lines, each indented as the braces above it say. */
    public List<String> indented() {
        List<String> indented = new ArrayList<>();
        int depth = 0;
        String last = "";
        for (String line : lines) {
            String code = JavaLexer.code(line).strip();
            int level = Math.max(0, code.startsWith("}") ? depth - 1 : depth);
            if (code.matches("([.?:]|&&|\\|\\||\\+ ).*")) {
                level += 2;
            } else if (last.matches("(}? ?else )?(if|for|while) ?\\(.*\\)|}? ?else")) {
                level++;
            }
            indented.add(" ".repeat(indent + STEP * level) + line);
            depth += code.replace("}", "").length() - code.replace("{", "").length();
            depth = Math.max(0, depth);
            last = code;
        }
        return indented;
    }

    /** The whole cell. */
    public String source() {
        return before + String.join("\n", indented()) + (after.isEmpty() ? "" : "\n") + after;
    }
}
