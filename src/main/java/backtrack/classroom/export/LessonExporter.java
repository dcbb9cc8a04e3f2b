package backtrack.classroom.export;

import backtrack.classroom.verify.LessonVerifier;
import backtrack.lesson.Block;
import backtrack.lesson.LearnerView;
import backtrack.lesson.Lesson;
import backtrack.lesson.Medium;
import backtrack.lesson.Prediction;
import backtrack.notebook.CellRun;
import backtrack.platform.LocalPathRedactor;
import backtrack.platform.OutputFile;
import backtrack.platform.OutputKind;
import backtrack.search.SearchAnalysis;

import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** Lessons as a site, a PDF or both. Each cell is run once, as its author wrote it. */
public final class LessonExporter {
    /**
     * What to make.
     *
     * @param worksheet whether the PDF has only the questions, with room to write
     * @param teacher whether to include the teacher's notes, and in the PDF the answers
     */
    public record Order(
            Optional<SiteFolder> site,
            Optional<OutputFile> pdf,
            PaperSize paper,
            boolean worksheet,
            boolean teacher) {}

    /** The kit's name no author, no date and no version of the converter. */
    public static final OutputKind PDF =
            OutputKind.of(
                    "a PDF",
                    "\\A%PDF-.{0,2000}/Creator <feff>\\s+/Producer \\(Asciidoctor PDF, based on"
                            + " Prawn\\)");

    private final Order order;
    private final Consumer<String> progress;
    private int failures;

    /** Progress and warnings go to {@code progress}, a line at a time. */
    public LessonExporter(Order order, Consumer<String> progress) {
        this.order = order;
        this.progress = progress;
    }

    /** Writes it all, and gives how many cells failed that were not meant to. */
    public int write(List<Lesson> lessons, Duration timeout) {
        ExportedLessons all = new ExportedLessons(lessons);
        ExportedLessons printed =
                new ExportedLessons(lessons.stream().filter(this::isPrinted).toList());
        if (order.pdf().isPresent() && printed.lessons().isEmpty()) {
            throw new ExportException(
                    order.pdf().get().path(),
                    "there is no prediction or task to put on a worksheet.");
        }
        SiteFiles site = new SiteFiles(all, order.teacher());
        Optional<SiteFolder> folder = order.site();
        if (folder.isPresent()) {
            folder.get().claim(site.names());
        }
        PdfBuilder pdfBuilder = new PdfBuilder();
        try (LessonVerifier runner = new LessonVerifier(timeout)) {
            for (Lesson lesson : folder.isPresent() ? lessons : printed.lessons()) {
                Map<String, ExportedCellResult> results = run(runner, lesson);
                if (folder.isPresent()) {
                    site.add(view(lesson, Medium.SITE), results);
                }
                if (order.pdf().isPresent() && isPrinted(lesson)) {
                    pdfBuilder.add(
                            new LessonAdoc(
                                            pdfBuilder,
                                            printed,
                                            view(lesson, Medium.PAPER),
                                            results,
                                            order)
                                    .write());
                }
            }
        }
        if (folder.isPresent()) {
            folder.get().write(site.files());
        }
        if (order.pdf().isPresent()) {
            String lacking = pdfBuilder.unprintable();
            if (!lacking.isEmpty()) {
                progress.accept(
                        "The PDF's font lacks these characters, so they print as boxes: "
                                + ExportText.shortened(lacking, 40)
                                + ". A browser can print them from --html.");
            }
            boolean many = printed.lessons().size() > 1;
            progress.accept("Laying out the pages" + (many ? ", which can take minutes" : ""));
            String title = many ? title() : printed.lessons().getFirst().title();
            pdfBuilder.save(title, many && !order.worksheet(), order.paper(), order.pdf().get());
        }
        return failures;
    }

    private Lesson view(Lesson lesson, Medium medium) {
        Lesson view =
                order.teacher()
                        ? LearnerView.withNotes(lesson, medium)
                        : LearnerView.of(lesson, medium);
        return view.with(view.title(), LearnerView.answered(view.blocks(), _ -> true));
    }

    private boolean isPrinted(Lesson lesson) {
        return !order.worksheet() || !Worksheet.of(lesson, false).isEmpty();
    }

    private String title() {
        return (order.worksheet() ? "Worksheets" : "Lessons")
                + (order.teacher() ? ", with answers" : "");
    }

    private Map<String, ExportedCellResult> run(LessonVerifier runner, Lesson lesson) {
        progress.accept(
                "Running " + lesson.id() + ": " + ExportText.count(lesson.cells().size(), "cell"));
        lesson.warnings().forEach(progress);
        Map<String, Prediction> predictions = Prediction.in(lesson.blocks());
        LocalPathRedactor mask = maskFor(lesson);
        Map<String, ExportedCellResult> results = new HashMap<>();
        runner.run(
                lesson,
                (cell, run) -> {
                    Optional<Prediction> asked = Optional.ofNullable(predictions.get(cell.id()));
                    results.put(cell.id(), result(cell, results.size() + 1, run, asked, mask));
                    return true;
                });
        return results;
    }

    public static LocalPathRedactor maskFor(Lesson lesson) {
        return new LocalPathRedactor(
                lesson.cells().stream().map(Block.Cell::source).collect(Collectors.joining("\n")));
    }

    private ExportedCellResult result(
            Block.Cell cell,
            int number,
            CellRun run,
            Optional<Prediction> asked,
            LocalPathRedactor mask) {
        Optional<ExportedFrames> frames =
                run.analysis()
                        .flatMap(it -> ExportedFrames.of(it, cell, order.site().isPresent(), mask));
        ExportedCellResult result = ExportedCellResult.of(number, run, frames, asked, mask);
        Optional<String> unchecked = run.analysis().flatMap(SearchAnalysis::failure);
        if (unchecked.isPresent()) {
            failures++;
            progress.accept(cell.place().say(unchecked.get()));
        }
        if (result.failure().isPresent() && !cell.meantToFail()) {
            failures++;
            String why = result.failure().get().message().lines().findFirst().orElse("");
            progress.accept(
                    "%s, line %s: cell %s failed, and is exported with its error: %s"
                            .formatted(
                                    cell.place().file(),
                                    cell.line(),
                                    number,
                                    ExportText.printable(why)));
        }
        return result;
    }
}
