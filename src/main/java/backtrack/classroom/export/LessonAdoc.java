package backtrack.classroom.export;

import backtrack.lesson.Block;
import backtrack.lesson.Block.Box;
import backtrack.lesson.Lesson;
import backtrack.lesson.Prediction;
import backtrack.lesson.TextSpan;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;

/** A lesson's blocks on paper. This is where a learner's copy loses the answers. */
final class LessonAdoc {
    final PdfBuilder pdfBuilder;
    final Lesson lesson;
    final boolean teacher;
    final ProseAdoc prose;
    private final Map<String, ExportedCellResult> results;
    private final Map<String, Prediction> predictions;
    private int boxes;
    private int questions;

    /** Takes the lesson as a learner meets it on paper. */
    LessonAdoc(
            PdfBuilder pdfBuilder,
            ExportedLessons contents,
            Lesson lesson,
            Map<String, ExportedCellResult> results,
            boolean teacher) {
        this.pdfBuilder = pdfBuilder;
        this.lesson = lesson;
        this.results = results;
        this.teacher = teacher;
        predictions = Prediction.in(lesson.blocks());
        prose = new ProseAdoc(pdfBuilder, contents, lesson, this::blocks);
    }

    List<String> write() {
        List<String> all = heading(ExportedLessons.title(lesson));
        all.addAll(blocks(lesson.blocks()));
        return all;
    }

    /** A list of the lessons, in their parts. Each lesson's pages are numbered from 1. */
    static List<String> contents(String title, ExportedLessons contents) {
        List<String> all = new ArrayList<>(List.of("== " + AdocFragments.pass(title)));
        String part = "";
        for (Lesson lesson : contents.lessons()) {
            if (!lesson.place().part().isEmpty() && !lesson.place().part().equals(part)) {
                part = lesson.place().part();
                all.add("=== " + AdocFragments.pass(AdocFragments.escaped(part)));
            }
            all.add(
                    AdocFragments.pass(
                            "<a anchor=\"%s\">%s</a>%s"
                                    .formatted(
                                            ProseAdoc.id(contents, lesson, ""),
                                            AdocFragments.escaped(ExportedLessons.title(lesson)),
                                            lesson.place().shortRoute() ? " · short route" : "")));
        }
        return all;
    }

    List<String> heading(String title) {
        String words = AdocFragments.pass(AdocFragments.escaped(title));
        return new ArrayList<>(List.of("[#" + prose.id(lesson, "") + "]\n== " + words));
    }

    ExportedCellResult result(Block.Cell cell) {
        return ExportedCellResult.of(cell, results);
    }

    Optional<Prediction> prediction(Block.Cell cell) {
        return Optional.ofNullable(predictions.get(cell.id()));
    }

    /** The blocks of a question, where whatever is folded is an answer unless it is a hint. */
    List<String> asking(List<Block> blocks) {
        boxes++;
        questions++;
        List<String> all = blocks(blocks);
        questions--;
        boxes--;
        return all;
    }

    List<String> blocks(List<Block> blocks) {
        List<String> all = new ArrayList<>();
        List<Block.Diagram> row = new ArrayList<>();
        for (int at = 0; at < blocks.size(); at++) {
            if (blocks.get(at) instanceof Block.Diagram diagram) {
                row.add(diagram);
            } else if (!Prediction.isQuestion(blocks, at)) {
                all.addAll(prose.diagrams(row));
                row.clear();
                if (blocks.get(at) instanceof Block.Cell cell) {
                    boolean asked = at > 0 && Prediction.isAboutNextCell(blocks, at - 1);
                    boolean set = at > 0 && Worksheet.isTaskBox(blocks, at - 1);
                    List<String> callouts =
                            at + 1 < blocks.size() && Block.Items.areCallouts(blocks.get(at + 1))
                                    ? block(blocks.get(++at))
                                    : List.of();
                    List<String> own = new ArrayList<>(cell(cell, callouts, asked));
                    if (set && boxes == 0 && !Prediction.isAsked(cell)) {
                        own.addFirst(
                                AdocFragments.together(
                                        List.of(all.removeLast(), own.removeFirst())));
                    }
                    all.addAll(own);
                } else {
                    all.addAll(block(blocks.get(at)));
                }
            }
        }
        all.addAll(prose.diagrams(row));
        return all;
    }

    private List<String> block(Block block) {
        return switch (block) {
            case Block.Cell cell -> cell(cell, List.of(), false);
            case Block.Listing listing
                    when !teacher && listing.attributes().containsKey("replaces") ->
                    List.of();
            case Block.Listing listing ->
                    List.of(
                            AdocFragments.code(
                                    listing.source(),
                                    listing.language().equalsIgnoreCase("java"),
                                    false));
            case Block.Diagram diagram -> prose.diagrams(List.of(diagram));
            case Block.Heading(String id, int level, List<TextSpan> text) ->
                    List.of(
                            (boxes > 0 ? "[discrete#" : "[#")
                                    + prose.id(lesson, id.isEmpty() ? TextSpan.textOf(text) : id)
                                    + "]\n"
                                    + "=".repeat(Math.clamp(level + 2L, 3, 6))
                                    + " "
                                    + prose.spans(text));
            case Block.Paragraph(List<TextSpan> text) -> List.of(prose.spans(text));
            case Block.Caption(List<TextSpan> text) -> List.of("[.label]\n" + prose.spans(text));
            case Block.Anchor(String id) -> List.of("[#" + prose.id(lesson, id) + "]");
            case Block.Held held when !teacher && predictions.containsKey(held.cell()) ->
                    List.of(
                            AdocFragments.aside(
                                    "What comes here would give away the prediction in cell "
                                            + Objects.requireNonNull(results.get(held.cell()))
                                                    .number()
                                            + ", so it is in the key."));
            case Block.Group group -> blocks(group.blocks());
            case Block.Rule() -> List.of("'''");
            case Block.Image image -> List.of(prose.image(image));
            case Block.Items items -> prose.items(items);
            case Block.Definition(List<TextSpan> term, List<Block> meaning) -> {
                List<String> all = new ArrayList<>(blocks(meaning));
                all.addFirst("[.term]\n" + prose.spans(term));
                yield all;
            }
            case Block.Table table -> prose.table(table);
            case Block.Quote(List<Block> words, List<TextSpan> by) -> {
                List<String> all = new ArrayList<>(blocks(words));
                if (!by.isEmpty()) {
                    all.add("[.aside]\n" + prose.spans(by));
                }
                yield List.of(AdocFragments.box("", all));
            }
            case Box box -> box(box);
        };
    }

    private List<String> box(Box box) {
        boolean answer = isAnswer(box);
        if (!teacher && answer) {
            return List.of();
        }
        boxes++;
        List<String> inside =
                Worksheet.isQuestion(box) ? asking(box.blocks()) : blocks(box.blocks());
        boxes--;
        String label = box.kind().label();
        String title = box.title().stream().map(prose::html).collect(Collectors.joining());
        if (answer && TextSpan.textOf(box.title()).matches("(?i)Show the answers?")) {
            title = "ANSWER";
        }
        return List.of(
                AdocFragments.box(
                        label + (label.isEmpty() || title.isEmpty() ? "" : " · ") + title, inside));
    }

    /**
     * A box that opens on a click is an answer if it says so, or is in a question and is no hint.
     */
    private boolean isAnswer(Box box) {
        String title = TextSpan.textOf(box.title());
        return box.kind() == Box.Kind.REVEAL
                && (title.matches("(?is).*\\b(answer|solution)s?\\b.*")
                        || (questions > 0 && !title.matches("(?is).*\\bhints?\\b.*")));
    }

    /**
     * Its callouts come straight after its code, since a filmstrip would push them a page away.
     *
     * @param asked whether the box above asks what it will do
     */
    private List<String> cell(Block.Cell cell, List<String> callouts, boolean asked) {
        ResultAdoc gave = new ResultAdoc(pdfBuilder, result(cell));
        Optional<Prediction> prediction = prediction(cell);
        Optional<TaskAdoc> task = cell.task().map(it -> new TaskAdoc(it, this));
        List<String> all = new ArrayList<>();
        all.add(
                caption(cell, "")
                        + task.map(it -> it.code(true))
                                .orElseGet(() -> AdocFragments.code(cell.source(), true, true)));
        all.addAll(callouts);
        if (prediction.isPresent()) {
            List<String> question = new ArrayList<>(asking(prediction.get().question()));
            question.addAll(choices(prediction.get()));
            question.addAll(answer(cell, prediction.get()));
            all.add(AdocFragments.box(Box.Kind.PREDICT.label(), question));
            if (boxes == 0) {
                all = new ArrayList<>(List.of(AdocFragments.together(all)));
            }
        }
        if (task.isPresent()) {
            all.addAll(task.get().hints(""));
            all.addAll(task.get().why());
        }
        if (teacher || !(asked || prediction.isPresent())) {
            List<String> results = new ArrayList<>(gave.outputs());
            results.addAll(gave.figure());
            if (task.isPresent() && !results.isEmpty()) {
                all.add(AdocFragments.aside("With the model answer, the cell gives this."));
            }
            all.addAll(results);
        }
        return all;
    }

    /** The lines that go just above a cell's code. */
    String caption(Block.Cell cell, String more) {
        String title = cell.title().isEmpty() ? "" : " · " + cell.title();
        String name = AdocFragments.escaped("Cell " + result(cell).number() + title + more);
        return "[#" + prose.id(lesson, cell.id()) + "]\n." + AdocFragments.pass(name) + "\n";
    }

    static List<String> choices(Prediction prediction) {
        return prediction.choices().stream()
                .map(it -> "☐ " + AdocFragments.tag("code", AdocFragments.escaped(it)))
                .map(it -> "[.item]\n" + AdocFragments.pass(it))
                .toList();
    }

    /** A prediction's answer and its reason, which only the key has. */
    List<String> answer(Block.Cell cell, Prediction prediction) {
        List<String> all = new ArrayList<>();
        String shown = result(cell).answer().shown();
        if (teacher && !shown.isEmpty()) {
            String gave =
                    AdocFragments.tag(
                            "code", AdocFragments.escaped(ExportText.shortened(shown, 400)));
            all.add(AdocFragments.pass("<strong>Answer.</strong> The run gave " + gave + "."));
        }
        all.addAll(teacher ? asking(prediction.reason()) : List.of());
        return all;
    }
}
