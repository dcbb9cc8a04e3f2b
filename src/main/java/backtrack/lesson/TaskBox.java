package backtrack.lesson;

import org.asciidoctor.ast.StructuralNode;
import org.jspecify.annotations.Nullable;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Gathers what a {@code [.task]} box holds besides its prose, and gives it to the next cell. */
final class TaskBox {
    static final List<String> ROLES = List.of("hint", "why", "checks", "starter");

    private static final int MOST_HINTS = 3;

    private final AsciidocParser parser;
    private final SourceLocation place;
    private final List<List<Block>> hints = new ArrayList<>();
    private final List<Block> why = new ArrayList<>();
    private Block.@Nullable Listing checks;
    private Block.@Nullable Listing starter;

    TaskBox(AsciidocParser parser, SourceLocation place) {
        this.parser = parser;
        this.place = place;
    }

    /** Which of a task's parts a block is, if any. */
    static Optional<String> roleOf(StructuralNode node) {
        return ROLES.stream().filter(node::hasRole).findFirst();
    }

    void take(String role, List<Block> blocks, SourceLocation at) {
        if (role.equals("hint")) {
            hints.add(List.copyOf(blocks));
        } else if (role.equals("why")) {
            why.addAll(blocks);
        } else if (blocks.isEmpty() || !(blocks.getLast() instanceof Block.Listing code)) {
            parser.warn(at, "write [source." + role + ",java] above code between lines of ----.");
        } else if ((role.equals("checks") ? checks : starter) != null) {
            parser.warn(at, "a task has only one [source." + role + ",java]. Join the two.");
        } else if (role.equals("checks")) {
            checks = code;
        } else {
            starter = code;
        }
    }

    void warnOfNoCell() {
        parser.warn(
                place,
                "a [.task] box must come directly before a cell with task=\"write\", \"blanks\" or"
                        + " \"order\".");
    }

    /**
     * Makes a task of a cell that asks to be one. If that cannot work, it is a plain cell that
     * holds the model answer, and the author is warned.
     *
     * @param box the one directly before the cell
     */
    static Block.Cell apply(AsciidocParser parser, Block.Cell cell, @Nullable TaskBox box) {
        Consumer<String> warn = message -> parser.warn(cell.place(), message);
        Map<String, String> stated = cell.attributes();
        String name = stated.get("task");
        if (name == null) {
            if (box != null) {
                box.warnOfNoCell();
            } else if (TaskMarks.areIn(cell.source()) && !cell.meantToFail()) {
                warn.accept("[| and |] have no effect without task=\"write\".");
            }
            return cell;
        }
        TaskMarks marks =
                TaskMarks.read(
                        cell.source(),
                        (line, message) -> parser.warn(cell.place().below(line), message));
        Block.Cell plain = cell.with(cell.id(), marks.model());
        Optional<Task.Kind> kind =
                Stream.of(Task.Kind.values())
                        .filter(it -> it.name().toLowerCase(Locale.ROOT).equals(name))
                        .findFirst();
        if (kind.isEmpty()) {
            warn.accept("task=\"" + name + "\" is no kind of task. Write write, blanks or order.");
        } else if (box == null || box.checks == null) {
            warn.accept(
                    "a task needs a [.task] box directly before it, with its tests in a"
                            + " [source.checks,java] listing.");
        } else if (cell.meantToFail() || cell.given() || stated.containsKey("predict")) {
            warn.accept("a task cannot also be predicted, .given or .fails. Use two cells.");
        } else if (marks.suit(kind.get(), warn)) {
            if (cell.id().matches("cell-\\p{XDigit}{8}.*")) {
                warn.accept("a task needs an id, to save the learner's pass: [source#name,java].");
            }
            return plain.asking(box.task(kind.get(), marks, box.checks));
        }
        return plain;
    }

    private Task task(Task.Kind kind, TaskMarks marks, Block.Listing tests) {
        if (hints.isEmpty() || hints.size() > MOST_HINTS) {
            parser.warn(place, "a task has one to three [.hint] blocks, not " + hints.size() + ".");
        }
        String first = starter == null ? marks.starter(kind) : starter.source();
        Task task = new Task(kind, marks.model(), first, marks.parts(), tests, hints, why);
        if (starter != null && kind == Task.Kind.ORDER && TaskLineOrder.of(task, first).isEmpty()) {
            parser.warn(
                    starter.place(),
                    "an order task's starter must be the whole cell, with only the marked lines in"
                            + " another order.");
        }
        return task;
    }
}
