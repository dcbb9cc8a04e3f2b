package backtrack.classroom.export;

import backtrack.drawing.Colour;
import backtrack.drawing.DrawingBuilder;
import backtrack.drawing.ShapeStyle;
import backtrack.lesson.Block;
import backtrack.lesson.Block.Box;
import backtrack.lesson.Prediction;
import backtrack.lesson.Task;
import backtrack.lesson.TextSpan;
import backtrack.syntax.CellDeclaration;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/** A lesson's numbered questions with room to write, or its key, which has the same numbers. */
final class WorksheetAdoc {
    private static final int RULING = 17;

    private static final String RULE = "'''";

    private final LessonAdoc paper;
    private final Worksheet sheet;
    private final Set<String> printed = new HashSet<>();
    private final List<String> all = new ArrayList<>();
    private final List<String> hints = new ArrayList<>();
    private int number;

    WorksheetAdoc(LessonAdoc paper) {
        this.paper = paper;
        sheet = new Worksheet(paper.lesson);
    }

    List<String> write() {
        String title = ExportedLessons.title(paper.lesson);
        all.addAll(paper.heading(paper.teacher ? "KEY · " + title : title));
        if (!paper.teacher) {
            all.add(AdocFragments.aside("Name " + "_".repeat(38) + "  Date " + "_".repeat(14)));
        }
        Optional<Worksheet.Question> tracing = tracing();
        for (Worksheet.Question question : sheet.questions()) {
            if (tracing.isPresent() && sheet.placeOf(tracing.get()) < sheet.placeOf(question)) {
                trace(tracing.get());
                tracing = Optional.empty();
            }
            if (!question.held()) {
                ask(question);
            }
        }
        tracing.ifPresent(this::trace);
        if (paper.teacher) {
            writeForTeacher();
        } else if (!hints.isEmpty()) {
            all.add("[discrete]\n=== " + AdocFragments.pass("Hints, if you are stuck"));
            all.addAll(hints);
        }
        return all;
    }

    private void writeForTeacher() {
        List<Worksheet.Question> held =
                sheet.questions().stream().filter(Worksheet.Question::held).toList();
        if (!held.isEmpty()) {
            all.add("[discrete]\n=== " + AdocFragments.pass("To ask afterwards"));
            all.add(
                    AdocFragments.aside(
                            "These are not on the worksheet, since they would give away a"
                                    + " prediction."));
            held.forEach(this::ask);
        }
        for (Block block : Block.walk(paper.lesson.blocks())) {
            if (block instanceof Box box && box.kind() == Box.Kind.TEACHER) {
                all.add("[discrete]\n=== " + AdocFragments.pass("Teacher's notes"));
                all.addAll(paper.asking(box.blocks()));
            }
        }
    }

    private void ask(Worksheet.Question question) {
        provide(question, question.isPredicted());
        Box box = question.box();
        Block.Cell cell = question.cell();
        Optional<Prediction> asked = Optional.ofNullable(cell).flatMap(paper::prediction);
        Optional<TaskAdoc> task =
                Optional.ofNullable(cell)
                        .flatMap(Block.Cell::task)
                        .map(it -> new TaskAdoc(it, paper));
        List<Block> words =
                asked.map(Prediction::question).orElse(box == null ? List.of() : box.blocks());
        List<String> parts = numbered(title(question), paper.asking(words));
        if (question.figure() != null) {
            parts.addAll(paper.blocks(List.of(question.figure())));
        }
        if (cell != null && printed.add(cell.id())) {
            parts.addAll(code(cell, ""));
        }
        if (cell != null && asked.isPresent()) {
            parts.addAll(LessonAdoc.choices(asked.get()));
            parts.addAll(paper.answer(cell, asked.get()));
            parts.addAll(room(asked.get().choices().isEmpty() ? 1 : 0));
        } else if (cell != null && task.isEmpty() && paper.teacher) {
            parts.addAll(new ResultAdoc(paper.pdfBuilder, paper.result(cell)).outputs());
        } else if (task.isEmpty()) {
            parts.addAll(room(box != null && box.kind() == Box.Kind.RECALL ? 3 : 2));
        }
        if (task.isPresent()) {
            parts.addAll(room(task.get().isToBeMended() ? 3 : 0));
            parts.addAll(task.get().why());
            hints.addAll(task.get().hints("Question " + number + ", "));
        }
        all.add(AdocFragments.together(parts));
        all.add(RULE);
    }

    private String title(Worksheet.Question question) {
        Box box = question.box();
        if (box == null) {
            return question.isPredicted() ? "Predict" : "Task";
        }
        String own = TextSpan.textOf(box.title());
        return !own.isEmpty()
                ? own
                : switch (box.kind()) {
                    case PREDICT -> "Predict";
                    case RECALL -> "Recall";
                    case TRY ->
                            Worksheet.needsNotebook(box, paper.lesson)
                                    ? "At a computer" + inCell(box)
                                    : "Your turn";
                    default -> "Task";
                };
    }

    /** The prose above it would have said which cell is meant. */
    private String inCell(Box box) {
        List<String> replaced =
                Block.walk(box.blocks()).stream()
                        .map(
                                it ->
                                        it instanceof Block.Listing listing
                                                ? listing.attributes().getOrDefault("replaces", "")
                                                : "")
                        .toList();
        return paper.lesson.cells().stream()
                .filter(cell -> replaced.contains(cell.id()))
                .findFirst()
                .map(cell -> ", in cell " + paper.result(cell).number())
                .orElse("");
    }

    private List<String> numbered(String title, List<String> words) {
        List<String> parts = new ArrayList<>(words);
        parts.addFirst(
                "[.question]\n"
                        + AdocFragments.pass(
                                AdocFragments.escaped("Question " + ++number + " · " + title)));
        return parts;
    }

    /** The key is read beside the worksheet, so it does not have this code again. */
    private void provide(Worksheet.Question question, boolean wholeRun) {
        for (Block.Cell cell :
                paper.teacher ? List.<Block.Cell>of() : sheet.needs(question, wholeRun)) {
            if (!sheet.isHeld(cell) && printed.add(cell.id())) {
                all.addAll(cell.given() ? provided(cell) : code(cell, forNext()));
                all.addAll(new ResultAdoc(paper.pdfBuilder, paper.result(cell)).boards());
            }
        }
    }

    /** Folded code need not be read, so it is only named. */
    private List<String> provided(Block.Cell cell) {
        List<String> names =
                CellDeclaration.in(cell.source()).stream()
                        .filter(it -> it.kind() != CellDeclaration.Kind.IMPORT)
                        .map(it -> "`" + it.name() + "`")
                        .distinct()
                        .toList();
        String title = cell.title().isEmpty() ? "" : " (" + cell.title() + ")";
        return names.isEmpty()
                ? List.of()
                : List.of(
                        AdocFragments.aside(
                                "Cell %s%s provides %s."
                                        .formatted(
                                                paper.result(cell).number(),
                                                title,
                                                String.join(", ", names))));
    }

    private String forNext() {
        return ", for question " + (number + 1);
    }

    private List<String> code(Block.Cell cell, String purpose) {
        String code =
                cell.task()
                        .map(it -> new TaskAdoc(it, paper).code(false))
                        .orElseGet(() -> AdocFragments.code(cell.source(), true, false));
        List<String> parts = new ArrayList<>(List.of(paper.caption(cell, purpose) + code));
        parts.addAll(paper.blocks(sheet.callouts(cell)));
        return parts;
    }

    /**
     * The search to trace by hand, on boards if any has them. Its code must be there to read, and a
     * tree's shape would give away a prediction about it.
     */
    private Optional<Worksheet.Question> tracing() {
        Set<String> predicted = new HashSet<>();
        sheet.questions().stream()
                .filter(Worksheet.Question::isPredicted)
                .forEach(it -> predicted.add(Objects.requireNonNull(it.cell()).id()));
        return paper.lesson.cells().stream()
                .filter(cell -> paper.result(cell).tracing() != null)
                .filter(cell -> isReadable(cell) && !cell.meantToFail())
                .filter(cell -> !predicted.contains(cell.id()))
                .map(cell -> new Worksheet.Question(null, cell, null, false))
                .filter(this::canBeTraced)
                .min(Comparator.comparing(it -> !tracingOf(it).hasBoards()));
    }

    private boolean isReadable(Block.Cell cell) {
        return !cell.given()
                && !sheet.isHeld(cell)
                && cell.task().filter(it -> it.kind() == Task.Kind.WRITE).isEmpty();
    }

    /** Nobody can follow a search that is folded away, is yet to be written, or goes by chance. */
    private boolean canBeTraced(Worksheet.Question question) {
        List<Block.Cell> cells = new ArrayList<>(sheet.needs(question, true));
        cells.add(Objects.requireNonNull(question.cell()));
        List<String> readable =
                cells.stream().filter(this::isReadable).map(Block.Cell::id).toList();
        return readable.containsAll(tracingOf(question).sources())
                && cells.stream()
                        .noneMatch(
                                it ->
                                        sheet.isHeld(it)
                                                || it.modelSource()
                                                        .matches("(?is).*(random|shuffle).*"));
    }

    private TracingSheet tracingOf(Worksheet.Question question) {
        return Objects.requireNonNull(
                paper.result(Objects.requireNonNull(question.cell())).tracing());
    }

    private void trace(Worksheet.Question question) {
        Block.Cell cell = Objects.requireNonNull(question.cell());
        provide(question, true);
        if (!paper.teacher && printed.add(cell.id())) {
            all.addAll(code(cell, forNext()));
        }
        TracingSheet tracing = tracingOf(question);
        List<String> parts =
                numbered(
                        "Trace the search in cell " + paper.result(cell).number(),
                        List.of(AdocFragments.pass(AdocFragments.escaped(tracing.instructions()))));
        SvgPicture picture = paper.teacher ? tracing.filled() : tracing.blank();
        parts.add(paper.pdfBuilder.picture(picture, TracingSheet.WIDTH));
        all.add(AdocFragments.together(parts));
        all.add(RULE);
    }

    /** Ruled lines, which the key has no use for. */
    private List<String> room(int lines) {
        if (paper.teacher || lines == 0) {
            return List.of();
        }
        DrawingBuilder ruled = new DrawingBuilder();
        double width = TracingSheet.WIDTH;
        for (int line = 1; line <= lines; line++) {
            double y = line * RULING - 3;
            ruled.line(0, y, width, y, ShapeStyle.stroked(Colour.LINE, 0.5));
        }
        SvgPicture room = SvgPicture.of(ruled.build(width, lines * RULING, "Room to write"));
        return List.of(paper.pdfBuilder.picture(room, width));
    }
}
