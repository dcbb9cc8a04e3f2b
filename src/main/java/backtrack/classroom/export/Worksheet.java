package backtrack.classroom.export;

import backtrack.lesson.Block;
import backtrack.lesson.Block.Box;
import backtrack.lesson.Lesson;
import backtrack.lesson.Prediction;
import backtrack.lesson.TextSpan;
import backtrack.syntax.CellDeclaration;

import org.jspecify.annotations.Nullable;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Picks a lesson's questions, and the code that each cannot be answered without. */
final class Worksheet {
    /**
     * A box, a cell, or a box with its cell.
     *
     * @param figure the diagram just above it
     * @param held whether it would give a prediction away
     */
    record Question(
            @Nullable Box box,
            Block.@Nullable Cell cell,
            Block.@Nullable Diagram figure,
            boolean held) {
        boolean isPredicted() {
            return cell != null
                    && (Prediction.isAsked(cell)
                            || (box != null && box.kind() == Box.Kind.PREDICT));
        }
    }

    private final List<Question> questions = new ArrayList<>();
    private final List<Block.Cell> cells;
    private final List<Block> order;
    private final Set<String> held = new HashSet<>();

    /** Takes the lesson as a learner meets it on paper. */
    Worksheet(Lesson lesson) {
        cells = lesson.cells();
        order = Block.walk(lesson.blocks());
        pick(lesson.blocks(), false);
    }

    static boolean isQuestion(Block block) {
        return block instanceof Box box
                && List.of(Box.Kind.PREDICT, Box.Kind.TRY, Box.Kind.TASK, Box.Kind.RECALL)
                        .contains(box.kind());
    }

    /** Whether it is an experiment on a cell, which only the notebook can run. */
    static boolean needsNotebook(Box box, Lesson lesson) {
        if (box.kind() != Box.Kind.TRY) {
            return false;
        }
        Set<String> linked = linksIn(box);
        return lesson.cells().stream().anyMatch(cell -> linked.contains("#" + cell.id()))
                || Block.walk(box.blocks()).stream()
                        .anyMatch(
                                it ->
                                        it instanceof Block.Listing listing
                                                && listing.attributes().containsKey("replaces"));
    }

    private static Set<String> linksIn(@Nullable Box box) {
        Set<String> linked = new HashSet<>();
        for (Block block : Block.walk(box == null ? List.of() : box.blocks())) {
            if (block instanceof Block.Paragraph(List<TextSpan> text)) {
                text.forEach(span -> linked.add(span.link()));
            }
        }
        return linked;
    }

    /** Whether a block is the box that sets the task after it. */
    static boolean isTaskBox(List<Block> blocks, int at) {
        return blocks.get(at) instanceof Box box
                && box.kind() == Box.Kind.TASK
                && at + 1 < blocks.size()
                && blocks.get(at + 1) instanceof Block.Cell;
    }

    List<Question> questions() {
        return questions;
    }

    boolean isHeld(Block.Cell cell) {
        return held.contains(cell.id());
    }

    int placeOf(Question question) {
        return order.indexOf(question.cell() == null ? question.box() : question.cell());
    }

    /** The list that explains the numbers in a cell's code, if it has one. */
    List<Block> callouts(Block.Cell cell) {
        return order.stream()
                .skip(order.indexOf(cell) + 1L)
                .limit(1)
                .filter(Block.Items::areCallouts)
                .toList();
    }

    private void pick(List<Block> blocks, boolean waits) {
        for (int at = 0; at < blocks.size(); at++) {
            Block block = blocks.get(at);
            Block.Diagram figure = figureAbove(blocks, at);
            if (Prediction.isAboutNextCell(blocks, at) || isTaskBox(blocks, at)) {
                Block.Cell cell = (Block.Cell) blocks.get(++at);
                questions.add(new Question((Box) block, cell, figure, waits));
            } else if (block instanceof Block.Cell cell) {
                if (Prediction.isAsked(cell) || cell.task().isPresent()) {
                    questions.add(new Question(null, cell, figure, waits));
                }
            } else if (isQuestion(block)) {
                questions.add(new Question((Box) block, null, null, waits));
            } else if (block instanceof Block.Held) {
                Block.cellsIn(block.children()).forEach(cell -> held.add(cell.id()));
                pick(block.children(), true);
            } else if (!(block instanceof Box box
                    && (box.kind() == Box.Kind.REVEAL || box.kind() == Box.Kind.TEACHER))) {
                pick(block.children(), waits);
            }
        }
    }

    /** One that comes straight after a cell shows what that did, which may be an answer. */
    private static Block.@Nullable Diagram figureAbove(List<Block> blocks, int at) {
        return at > 0
                        && blocks.get(at - 1) instanceof Block.Diagram diagram
                        && !(at > 1 && blocks.get(at - 2) instanceof Block.Cell)
                ? diagram
                : null;
    }

    /**
     * The cells above a question that it links to, or that declare what its code uses. If its run
     * is to be foreseen, also all that those use in turn, and any cell that may change a variable.
     */
    List<Block.Cell> needs(Question question, boolean wholeRun) {
        Set<String> linked = linksIn(question.box());
        Block.Cell own = question.cell();
        Set<String> wanted = new HashSet<>();
        if (own != null) {
            want(own, wanted);
        }
        List<Block.Cell> needed = new ArrayList<>();
        Set<String> variables = new HashSet<>();
        cells.stream()
                .flatMap(cell -> CellDeclaration.in(cell.modelSource()).stream())
                .filter(it -> it.kind() == CellDeclaration.Kind.VARIABLE)
                .forEach(it -> variables.add(it.name()));
        for (Block.Cell cell : cells.reversed()) {
            if (order.indexOf(cell) >= placeOf(question)) {
                continue;
            }
            boolean declares =
                    CellDeclaration.in(cell.modelSource()).stream()
                            .anyMatch(it -> it.isAmong(wanted));
            boolean touches =
                    CellDeclaration.usesIn(cell.modelSource()).stream()
                            .anyMatch(it -> variables.contains(it) && wanted.contains(it));
            if (linked.contains("#" + cell.id())
                    || (!cell.meantToFail()
                            && (declares || (wholeRun && touches && mayChange(cell, wanted))))) {
                needed.addFirst(cell);
                if (wholeRun) {
                    want(cell, wanted);
                } else {
                    forget(cell, wanted);
                }
            }
        }
        return needed;
    }

    /** A cell that only prints or shows what it declares is not worth the paper. */
    private static boolean mayChange(Block.Cell cell, Set<String> wanted) {
        StringBuilder statements = new StringBuilder(cell.modelSource());
        for (CellDeclaration it : CellDeclaration.in(cell.modelSource())) {
            if (it.kind() != CellDeclaration.Kind.VARIABLE) {
                statements.replace(it.start(), it.end(), " ".repeat(it.end() - it.start()));
            }
        }
        return CellDeclaration.usesIn(statements.toString()).stream()
                .anyMatch(it -> wanted.contains(it) || it.contains("/"));
    }

    private static void want(Block.Cell cell, Set<String> wanted) {
        wanted.addAll(CellDeclaration.usesIn(cell.modelSource()));
        forget(cell, wanted);
    }

    /** A declaration hides any older one of its name. */
    private static void forget(Block.Cell cell, Set<String> wanted) {
        for (CellDeclaration declared : CellDeclaration.in(cell.modelSource())) {
            wanted.removeIf(name -> declared.isAmong(Set.of(name)));
        }
    }
}
