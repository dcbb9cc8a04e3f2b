package backtrack.cli.lessons;

import backtrack.classroom.export.LessonExporter;
import backtrack.classroom.export.PaperSize;
import backtrack.classroom.export.PuzzleSheets;
import backtrack.classroom.export.SiteFolder;
import backtrack.cli.common.BadInputException;
import backtrack.cli.common.KitCommand;
import backtrack.cli.common.TimeoutOption;
import backtrack.exercise.Exercise;
import backtrack.exercise.ExerciseCatalogue;
import backtrack.lesson.Course;
import backtrack.lesson.Lesson;
import backtrack.lesson.LessonException;
import backtrack.platform.OutputFile;
import backtrack.platform.OverwriteGuard;
import backtrack.terminal.ExitStatus;
import backtrack.ui.CellGifExport;
import backtrack.ui.GifWriter;

import org.jspecify.annotations.Nullable;

import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

@Command(
        name = "export",
        description = {
            "Makes handouts: lessons as a site or a PDF, worksheets, sheets of puzzles, or a GIF.",
            "It needs no display. The exit status is 1 if a cell fails that was not meant to."
        },
        sortOptions = false)
public final class ExportCommand extends KitCommand {
    @Parameters(
            paramLabel = "LESSON",
            description = "Ids, numbers, files or folders. Default: the whole course.")
    private List<String> names = new ArrayList<>();

    @Option(names = "--html", paramLabel = "DIR", description = "Write a site that works offline.")
    private @Nullable Path html;

    @Option(names = "--pdf", paramLabel = "FILE", description = "Write a PDF.")
    private @Nullable Path pdf;

    @Option(
            names = "--worksheet",
            description = "In the PDF, the predictions and tasks, with room to write.")
    private boolean worksheet;

    @Option(
            names = "--teacher",
            description = "Include the teacher's notes, and in the PDF the answers.")
    private boolean teacher;

    @Option(names = "--paper", paramLabel = "a4|letter", description = "Default: a4.")
    private PaperSize paper = PaperSize.A4;

    @Option(
            names = "--gif",
            paramLabel = "FILE",
            description = "Save the animation of one lesson's cell.")
    private @Nullable Path gif;

    @Option(
            names = "--cell",
            paramLabel = "ID|N",
            description = "The cell for --gif. Default: the first that makes a search.")
    private @Nullable String cell;

    @Mixin private PuzzleSheetOptions sheets = new PuzzleSheetOptions();
    @Mixin private TimeoutOption limit = new TimeoutOption();

    @Override
    public Integer call() throws LessonException {
        check();
        List<Lesson> lessons =
                gif != null
                        ? List.of(common.lesson(names.getFirst()))
                        : sheets.areWanted() ? List.of() : lessons();
        OverwriteGuard claims = new OverwriteGuard(streams::warn).reading(sheets.files());
        lessons.forEach(lesson -> claims.reading(lesson.file()).reading(lesson.parts()));
        LessonExporter.Order order =
                new LessonExporter.Order(
                        Optional.ofNullable(html).map(it -> new SiteFolder(it, claims)),
                        Optional.ofNullable(pdf).map(it -> claims.claim(it, LessonExporter.PDF)),
                        paper,
                        worksheet,
                        teacher);
        int faults = 0;
        if (gif != null) {
            OutputFile file = claims.claim(gif, GifWriter.KIND);
            int number =
                    CellGifExport.save(
                            lessons.getFirst(), Optional.ofNullable(cell), limit.duration(), file);
            streams.say("Wrote " + gif + ", from cell " + number + ".");
        } else if (sheets.areWanted()) {
            PuzzleSheets.check(order);
            faults =
                    PuzzleSheets.write(
                            sheets.puzzles(streams, common.encoding()), order, streams::warn);
        } else {
            faults =
                    new LessonExporter(order, streams::warn)
                            .with(exercises())
                            .write(lessons, limit.duration());
        }
        Optional.ofNullable(html).ifPresent(it -> streams.say("Wrote " + it.resolve("index.html")));
        Optional.ofNullable(pdf).ifPresent(it -> streams.say("Wrote " + it));
        return faults == 0 ? ExitStatus.DONE : ExitStatus.NO;
    }

    /** A lesson that is not of the course has the exercises that are in its own folder. */
    private Function<Lesson, List<Exercise>> exercises() throws LessonException {
        if (html == null) {
            return _ -> List.of();
        }
        List<Path> course = course().files().stream().map(Path::normalize).toList();
        ExerciseCatalogue catalogue = ExerciseCatalogue.of(course());
        return lesson -> {
            Path file = lesson.file().toAbsolutePath().normalize();
            Course own = Course.around(file);
            return course.contains(file)
                    ? catalogue.ofLesson(lesson.id())
                    : own.files().contains(file)
                            ? ExerciseCatalogue.of(own).ofLesson(lesson.id())
                            : List.of();
        };
    }

    /** A folder that is named alone is the course, as it is with --course. */
    private Course course() throws LessonException {
        return names.size() == 1 && isCourse(Path.of(names.getFirst()))
                ? Course.in(Path.of(names.getFirst()))
                : common.course();
    }

    /** An earlier export's folder may have a lesson's name. */
    private static boolean isCourse(Path path) throws LessonException {
        return Files.isDirectory(path) && !Course.in(path).files().isEmpty();
    }

    private void check() {
        boolean puzzles = sheets.areWanted();
        if (html == null && pdf == null && gif == null) {
            throw new BadInputException("Say what to make: --html DIR, --pdf FILE or --gif FILE.");
        } else if (gif != null && (html != null || pdf != null || puzzles || names.size() != 1)) {
            throw new BadInputException(
                    "--gif takes one lesson, and no other output: backtrack export backtracking"
                            + " --gif solve.gif --cell solve. For a puzzle, see 'backtrack show'.");
        } else if (cell != null && gif == null) {
            throw new BadInputException("--cell goes with --gif.");
        } else if (puzzles && (worksheet || !names.isEmpty())) {
            throw new BadInputException(
                    "--puzzles makes sheets of its own. Export lessons and worksheets separately.");
        } else if (worksheet && pdf == null) {
            throw new BadInputException(
                    "A worksheet is for printing, so --worksheet needs --pdf FILE.");
        }
    }

    private List<Lesson> lessons() throws LessonException {
        List<Path> files = new ArrayList<>(names.isEmpty() ? common.course().files() : List.of());
        for (String name : names) {
            Path path = Path.of(name);
            files.addAll(
                    isCourse(path) ? Course.in(path).files() : List.of(common.lessonFile(name)));
        }
        if (files.isEmpty()) {
            throw new BadInputException(
                    "The course's folder has no .adoc files, so there is nothing to export.");
        }
        List<Lesson> lessons = new ArrayList<>();
        Course course = course();
        Set<Path> seen = new HashSet<>();
        for (Path file : files) {
            if (seen.add(file.toAbsolutePath().normalize())) {
                lessons.add(course.placed(common.read(file)));
            }
        }
        return lessons;
    }
}
