package backtrack.lesson;

import backtrack.syntax.JavaLexer;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A task cell's text with its marks taken out, and the starter that follows from them. */
record TaskMarks(String model, List<Task.Part> parts) {
    private static final Pattern MARK = Pattern.compile("\\[\\||\\|]");
    private static final Pattern CALLOUT = Pattern.compile("(?m)//.*<\\d+> ?$");

    /** Told of each fault in the marks, with its line in the cell. */
    interface Faults {
        void at(int line, String message);
    }

    static boolean areIn(String source) {
        return MARK.matcher(JavaLexer.code(source)).find();
    }

    static TaskMarks read(String source, Faults faults) {
        StringBuilder model = new StringBuilder();
        List<Task.Part> parts = new ArrayList<>();
        int copied = 0;
        int opened = -1;
        int line = 0;
        for (Matcher mark = MARK.matcher(JavaLexer.code(source)); mark.find(); ) {
            int lineStart = source.lastIndexOf('\n', mark.start()) + 1;
            int lineEnd = (source + "\n").indexOf('\n', mark.end());
            boolean alone = source.substring(lineStart, lineEnd).strip().equals(mark.group());
            model.append(source, copied, alone ? lineStart : mark.start());
            copied = alone ? Math.min(lineEnd + 1, source.length()) : mark.end();
            line = (int) source.substring(0, mark.end()).lines().count();
            boolean opens = mark.group().equals("[|");
            if (opens == opened >= 0) {
                faults.at(
                        line,
                        opens
                                ? "this [| is inside another. Close the first with |]."
                                : "this |] has no [| before it.");
            } else if (opens) {
                opened = model.length();
            } else {
                parts.add(new Task.Part(opened, model.length()));
                opened = -1;
            }
        }
        if (opened >= 0) {
            faults.at(line, "this [| is never closed. End the learner's part with |].");
        }
        String text = model.append(source, copied, source.length()).toString().stripTrailing();
        parts.replaceAll(
                it ->
                        new Task.Part(
                                Math.min(it.start(), text.length()),
                                Math.min(it.end(), text.length())));
        return new TaskMarks(text, List.copyOf(parts));
    }

    /** Says what keeps these marks from making a task of this kind, and whether they do. */
    boolean suit(Task.Kind kind, Consumer<String> warn) {
        List<String> texts = parts.stream().map(this::text).toList();
        String fault = "";
        if (parts.isEmpty() || texts.stream().anyMatch(String::isBlank)) {
            fault = "a task needs [| and |] round each part of the answer that the learner writes.";
        } else if (kind == Task.Kind.BLANKS && texts.stream().anyMatch(it -> it.contains("\n"))) {
            fault = "a blank must lie inside one line. For whole lines, use task=\"write\".";
        } else if (kind == Task.Kind.ORDER && (parts.size() > 1 || !isWhole(parts.getFirst()))) {
            fault = "an order task has one marked part, with [| and |] on lines of their own.";
        } else if (kind == Task.Kind.ORDER && order().lines().stream().distinct().count() < 2) {
            fault = "an order task needs two or more different lines between its marks.";
        }
        if (texts.stream().anyMatch(it -> CALLOUT.matcher(it).find())) {
            warn.accept("a callout cannot stand between [| and |]: the learner never sees it.");
        }
        if (!fault.isEmpty()) {
            warn.accept(fault);
        }
        return fault.isEmpty();
    }

    String starter(Task.Kind kind) {
        if (kind == Task.Kind.ORDER) {
            return order().with(TaskLineOrder.shuffled(order().lines())).source();
        }
        StringBuilder starter = new StringBuilder(model);
        for (Task.Part part : parts.reversed()) {
            String gap = kind == Task.Kind.BLANKS ? Task.BLANK : prompt(part);
            starter.replace(part.start(), part.end(), gap);
        }
        return starter.toString();
    }

    private String prompt(Task.Part part) {
        String text = text(part);
        int indent = TaskLineOrder.inModel(model, part).indent();
        if (isWhole(part)) {
            return " ".repeat(indent) + "// " + Task.PROMPT + (text.endsWith("\n") ? "\n" : "");
        }
        boolean endsLine = text.endsWith("\n") || (model + "\n").charAt(part.end()) == '\n';
        return endsLine
                ? "// " + Task.PROMPT + (text.endsWith("\n") ? "\n" : "")
                : "/* " + Task.PROMPT + " */";
    }

    private TaskLineOrder order() {
        return TaskLineOrder.inModel(model, parts.getFirst());
    }

    private String text(Task.Part part) {
        return model.substring(part.start(), part.end());
    }

    private boolean isWhole(Task.Part part) {
        return (part.start() == 0 || model.charAt(part.start() - 1) == '\n')
                && (part.end() == model.length() || text(part).endsWith("\n"));
    }
}
