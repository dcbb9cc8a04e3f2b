package backtrack.classroom.export;

import backtrack.lesson.Block;
import backtrack.lesson.Task;
import backtrack.lesson.TaskLineOrder;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A task on paper: its starter with room to write, or in the key its model answer. */
record TaskAdoc(Task task, LessonAdoc paper) {
    /** How many characters fit on a line of a worksheet's column. */
    private static final int COLUMNS = 58;

    private static final int NARROWEST_BLANK = 10;
    private static final int WIDEST_BLANK = 40;
    private static final int SPARE_LINES = 1;

    /** How it is done by hand, or "". */
    String instructions() {
        return !paper.teacher && order().isPresent()
                ? "Number the marked lines from 1, in the order that they belong in."
                : "";
    }

    /** Whether its starter is whole code with a fault, and so has no gap to write in. */
    boolean isToBeMended() {
        return task.kind() == Task.Kind.WRITE && !task.starter().contains(Task.PROMPT);
    }

    private Optional<TaskLineOrder> order() {
        return TaskLineOrder.of(task, task.starter());
    }

    String code(boolean numbered) {
        if (paper.teacher) {
            String numbers = order().map(this::numbers).orElse("");
            return AdocFragments.code(task.model(), true, numbered) + numbers;
        }
        String how = instructions().isEmpty() ? "" : "\n\n" + AdocFragments.aside(instructions());
        return AdocFragments.code(
                        order().map(TaskAdoc::unnumbered).orElseGet(this::withRoom), true, false)
                + how;
    }

    private static String unnumbered(TaskLineOrder order) {
        StringBuilder text = new StringBuilder(order.before());
        order.lines().forEach(line -> text.append("\n[  ] ").append(line).append('\n'));
        return (text + order.after()).stripTrailing();
    }

    /** What a learner writes beside the lines. Of lines that are alike, the first comes first. */
    private String numbers(TaskLineOrder order) {
        List<String> left = new ArrayList<>(task.composedLines());
        List<String> numbers = new ArrayList<>();
        for (String line : order.lines()) {
            int at = left.indexOf(line);
            left.set(at, "");
            numbers.add("" + (at + 1));
        }
        return "\n\n"
                + AdocFragments.aside(
                        "Down the learner's copy, the numbers are "
                                + String.join(", ", numbers)
                                + ". Another order may work too.");
    }

    /** The length of a blank says nothing of its answer. */
    private String withRoom() {
        List<String> lines = new ArrayList<>();
        int part = 0;
        for (String line : task.starter().lines().toList()) {
            int blanks = line.split(Task.BLANK, -1).length - 1;
            if (line.contains(Task.PROMPT) && line.strip().startsWith("//")) {
                int indent = line.length() - line.stripLeading().length();
                for (int left = linesOf(part++) + SPARE_LINES; left > 0; left--) {
                    lines.add(
                            "\n" + " ".repeat(indent) + "_".repeat(Math.max(1, COLUMNS - indent)));
                }
            } else if (line.contains(Task.PROMPT)) {
                String start = line.replaceFirst("(/[/*]) " + Task.PROMPT + "( \\*/)?", Task.BLANK);
                lines.add("\n" + widened(start, 1));
                for (int left = linesOf(part++) - 1; left > 0; left--) {
                    lines.add("\n" + "_".repeat(COLUMNS));
                }
            } else {
                lines.add(blanks == 0 ? line : "\n" + widened(line, blanks));
            }
        }
        return String.join("\n", lines);
    }

    private int linesOf(int number) {
        Task.Part part = task.parts().get(Math.min(number, task.parts().size() - 1));
        String text = task.model().substring(part.start(), part.end());
        return (int) text.lines().filter(line -> !line.isBlank()).count();
    }

    private static String widened(String line, int blanks) {
        int room = (COLUMNS - line.length()) / blanks + Task.BLANK.length();
        return line.replace(
                Task.BLANK, "_".repeat(Math.clamp(room, NARROWEST_BLANK, WIDEST_BLANK)));
    }

    /** Each starts with these words, and then its number. */
    List<String> hints(String lead) {
        List<String> all = new ArrayList<>();
        int number = 1;
        for (List<Block> hint : task.hints()) {
            String name = lead + (lead.isEmpty() ? "Hint " : "hint ") + number++ + ".";
            all.addAll(AdocFragments.led(name, paper.asking(hint), "aside"));
        }
        return all;
    }

    List<String> why() {
        return paper.teacher ? paper.asking(task.why()) : List.of();
    }
}
