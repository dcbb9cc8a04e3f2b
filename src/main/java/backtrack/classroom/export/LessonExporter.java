package backtrack.classroom.export;

import backtrack.exercise.Exercise;
import backtrack.lesson.Block;
import backtrack.lesson.LearnerView;
import backtrack.lesson.Lesson;
import backtrack.lesson.Medium;
import backtrack.platform.CacheFolder;
import backtrack.platform.LocalPathRedactor;
import backtrack.platform.OutputFile;
import backtrack.platform.OutputKind;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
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
    private final ExportCache cache = new ExportCache(CacheFolder.path().resolve("exports"));
    private Function<Lesson, List<Exercise>> exercises = _ -> List.of();

    /** Progress and warnings go to {@code progress}, a line at a time. */
    public LessonExporter(Order order, Consumer<String> progress) {
        this.order = order;
        this.progress = progress;
    }

    /** Gives each of a lesson's exercises a page on the site. */
    public LessonExporter with(Function<Lesson, List<Exercise>> exercisesOfLesson) {
        exercises = exercisesOfLesson;
        return this;
    }

    /** Writes it all, and gives how many cells failed that were not meant to. */
    public int write(List<Lesson> lessons, Duration timeout) {
        List<Lesson> printed = lessons.stream().filter(this::isPrinted).toList();
        if (order.pdf().isPresent() && printed.isEmpty()) {
            throw new ExportException(
                    order.pdf().get().path(),
                    "there is no prediction or task to put on a worksheet.");
        }
        Optional<SiteFolder> folder = order.site();
        LessonRuns runs =
                new LessonRuns(
                        folder.isPresent() ? lessons : printed,
                        timeout,
                        folder.isPresent(),
                        cache,
                        progress);
        int failures;
        if (folder.isPresent()) {
            SiteFiles site = new SiteFiles(views(lessons, Medium.SITE), exercises, order.teacher());
            folder.get().claim(site.names());
            failures = runs.runAll();
            folder.get().write(site.files(runs::of));
        } else {
            failures = runs.runAll();
        }
        order.pdf().ifPresent(file -> print(views(printed, Medium.PAPER), runs, file));
        return failures;
    }

    private void print(ExportedLessons printed, LessonRuns runs, OutputFile file) {
        List<PdfLayout.Part> parts = new ArrayList<>();
        String kind =
                "pages %s %s %s ".formatted(order.worksheet(), order.teacher(), order.paper());
        boolean many = printed.lessons().size() > 1;
        if (many && !order.worksheet()) {
            PdfBuilder contents = builder("Contents");
            contents.add(LessonAdoc.contents(title(), printed));
            parts.add(new PdfLayout.Part("Contents", kind, contents));
        }
        for (Lesson lesson : printed.lessons()) {
            String name = ExportedLessons.title(lesson);
            PdfBuilder pages = builder(name);
            var paper = new LessonAdoc(pages, printed, lesson, runs.of(lesson), order.teacher());
            pages.add(order.worksheet() ? new WorksheetAdoc(paper).write() : paper.write());
            parts.add(new PdfLayout.Part(name, kind + lesson.file().toAbsolutePath(), pages));
        }
        String lacking =
                PdfBuilder.unprintable(parts.stream().map(PdfLayout.Part::builder).toList());
        if (!lacking.isEmpty()) {
            progress.accept(
                    "The PDF's font lacks these characters, so they print as boxes: "
                            + ExportText.shortened(lacking, 40)
                            + ". A browser can print them from --html.");
        }
        String title = many ? title() : printed.lessons().getFirst().title();
        new PdfLayout(title, parts, order.paper(), cache, progress).save(file);
    }

    private PdfBuilder builder(String name) {
        String mark = order.teacher() ? "KEY, with the answers · " : "";
        return new PdfBuilder(order.worksheet(), mark + ExportText.shortened(name, 60));
    }

    private ExportedLessons views(List<Lesson> lessons, Medium medium) {
        return new ExportedLessons(
                lessons.stream()
                        .map(
                                it ->
                                        order.teacher()
                                                ? LearnerView.withNotes(it, medium)
                                                : LearnerView.of(it, medium))
                        .toList());
    }

    private boolean isPrinted(Lesson lesson) {
        return !order.worksheet()
                || !new Worksheet(LearnerView.of(lesson, Medium.PAPER)).questions().isEmpty();
    }

    private String title() {
        return (order.worksheet() ? "Worksheets" : "Lessons")
                + (order.teacher() ? ", with answers" : "");
    }

    public static LocalPathRedactor maskFor(Lesson lesson) {
        return new LocalPathRedactor(
                lesson.cells().stream().map(Block.Cell::source).collect(Collectors.joining("\n")));
    }
}
