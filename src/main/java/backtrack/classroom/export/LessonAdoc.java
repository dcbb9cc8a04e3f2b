package backtrack.classroom.export;

import backtrack.drawing.Colour;
import backtrack.drawing.DrawingBuilder;
import backtrack.drawing.ShapeStyle;
import backtrack.lesson.Block;
import backtrack.lesson.Block.Box;
import backtrack.lesson.Lesson;
import backtrack.lesson.Prediction;
import backtrack.lesson.TextSpan;

import org.jspecify.annotations.Nullable;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** A lesson or its worksheet on paper. This is where a learner's copy loses the answers. */
final class LessonAdoc {
    private static final int ROOM_FOR_A_GUESS = 2;
    private static final int ROOM_FOR_A_TASK = 6;

    private final PdfBuilder pdfBuilder;
    private final Lesson lesson;
    private final Map<String, ExportedCellResult> results;
    private final Map<String, Prediction> predictions;
    private final boolean teacher;
    private final boolean worksheet;
    private final ProseAdoc prose;
    private int boxes;
    private int questions;

    LessonAdoc(
            PdfBuilder pdfBuilder,
            ExportedLessons contents,
            Lesson lesson,
            Map<String, ExportedCellResult> results,
            LessonExporter.Order order) {
        this.pdfBuilder = pdfBuilder;
        this.lesson = lesson;
        this.results = results;
        predictions = Prediction.in(lesson.blocks());
        teacher = order.teacher();
        worksheet = order.worksheet();
        prose = new ProseAdoc(pdfBuilder, contents, lesson, this::blocks);
    }

    List<String> write() {
        List<String> all = new ArrayList<>();
        String title = ExportedLessons.title(lesson) + (worksheet ? " · worksheet" : "");
        all.add("<<<");
        all.add(
                "[#"
                        + prose.id(lesson, "")
                        + "]\n== "
                        + AdocFragments.pass(AdocFragments.escaped(title)));
        if (worksheet && !teacher) {
            all.add(AdocFragments.aside("Name " + "_".repeat(50) + "  Date " + "_".repeat(22)));
        }
        all.addAll(blocks(worksheet ? Worksheet.of(lesson, teacher) : lesson.blocks()));
        return all;
    }

    private List<String> blocks(List<Block> blocks) {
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
                    List<String> callouts =
                            at + 1 < blocks.size() && Block.Items.areCallouts(blocks.get(at + 1))
                                    ? block(blocks.get(++at))
                                    : List.of();
                    all.addAll(cell(cell, callouts, asked));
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
        if (!teacher && (answer || box.kind() == Box.Kind.TEACHER)) {
            return List.of();
        }
        int asks = Worksheet.isQuestion(box) ? 1 : 0;
        boxes++;
        questions += asks;
        List<String> inside = new ArrayList<>(blocks(box.blocks()));
        questions -= asks;
        boxes--;
        if (asks > 0) {
            inside.addAll(room(box.kind() == Box.Kind.TRY ? ROOM_FOR_A_TASK : ROOM_FOR_A_GUESS));
        }
        String label = box.kind().label();
        String title = box.title().stream().map(prose::html).collect(Collectors.joining());
        if (answer && TextSpan.textOf(box.title()).equalsIgnoreCase("Show the answer")) {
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
        ExportedCellResult result = ExportedCellResult.of(cell, results);
        ResultAdoc gave = new ResultAdoc(pdfBuilder, result);
        Prediction prediction = predictions.get(cell.id());
        boolean secret = (asked || prediction != null) && !teacher;
        String name =
                "Cell " + result.number() + (cell.title().isEmpty() ? "" : " · " + cell.title());
        List<String> all = new ArrayList<>();
        all.add(
                "[#"
                        + prose.id(lesson, cell.id())
                        + "]\n."
                        + AdocFragments.pass(AdocFragments.escaped(name))
                        + "\n"
                        + AdocFragments.code(cell.source(), true, true));
        all.addAll(callouts);
        if (prediction != null) {
            all.add(question(prediction, result));
            if (boxes == 0) {
                all = new ArrayList<>(List.of(AdocFragments.together(all)));
            }
        }
        if (!secret) {
            all.addAll(worksheet ? gave.boards() : gave.outputs());
        }
        if (!secret && !worksheet) {
            all.addAll(gave.view());
        }
        if (!worksheet && !(secret && isAboutPrinting(prediction))) {
            all.addAll(gave.filmstrip(secret));
        }
        return all;
    }

    /** What a search prints as it goes can be read off its first steps. */
    private static boolean isAboutPrinting(@Nullable Prediction prediction) {
        return prediction != null
                && (prediction.subject() == Prediction.Subject.OUTPUT
                        || prediction.subject() == Prediction.Subject.LINE);
    }

    private String question(Prediction prediction, ExportedCellResult result) {
        List<String> inside = new ArrayList<>(blocks(prediction.question()));
        for (String choice : prediction.choices()) {
            inside.add(
                    "[.item]\n"
                            + AdocFragments.pass(
                                    "☐ "
                                            + AdocFragments.tag(
                                                    "code", AdocFragments.escaped(choice))));
        }
        if (teacher && !result.answer().isEmpty()) {
            String gave =
                    AdocFragments.tag(
                            "code",
                            AdocFragments.escaped(ExportText.shortened(result.answer(), 400)));
            inside.add(AdocFragments.pass("<strong>Answer.</strong> The run gave " + gave + "."));
        }
        inside.addAll(teacher ? blocks(prediction.reason()) : room(ROOM_FOR_A_GUESS));
        return AdocFragments.box(Box.Kind.PREDICT.label(), inside);
    }

    /** Ruled lines, on a learner's worksheet. */
    private List<String> room(int lines) {
        if (!worksheet || teacher) {
            return List.of();
        }
        DrawingBuilder ruled = new DrawingBuilder();
        double width = PdfBuilder.WIDTH - 24;
        for (int line = 1; line <= lines; line++) {
            ruled.line(0, line * 22, width, line * 22, ShapeStyle.stroked(Colour.LINE, 0.5));
        }
        return List.of(
                pdfBuilder.picture(ruled.build(width, lines * 22 + 2, "Room to write"), width));
    }
}
