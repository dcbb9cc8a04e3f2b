package backtrack.classroom.coursework;

import backtrack.exercise.Exercise;
import backtrack.lesson.Block;
import backtrack.lesson.Course;
import backtrack.lesson.Lesson;
import backtrack.lesson.LessonException;
import backtrack.lesson.TextSpan;
import backtrack.workspace.ImportedWorkMerge;
import backtrack.workspace.LessonResults;
import backtrack.workspace.WorkFile;
import backtrack.workspace.Workspace;

import org.jsoup.nodes.Element;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Which of the lessons' tasks each learner's own workspace says that they passed. Nothing is run
 * again, so these count towards no mark.
 */
public final class ReportedTasks {
    private static final Pattern RECORD =
            Pattern.compile("(?:^|/)(courses/[^/]+/)?lessons/([\\w-]+)\\.json$");

    /** A workspace keeps a teacher's lesson apart from the kit's of the same id. */
    private static final String TEACHERS = "courses/";

    private final List<Path> kits =
            Course.bundled().files().stream().map(ReportedTasks::plain).toList();

    /** By the lesson's key, one for each upload that has it. */
    private final Map<Submission.Owner, Map<String, List<LessonResults>>> results = new HashMap<>();

    private final List<Lesson> lessons = new ArrayList<>();
    private final List<String> graded;

    /** It keeps the lessons of the exercises, and any other in which someone has passed a task. */
    public ReportedTasks(Gradebook book, Course course, Consumer<String> notices) {
        graded = book.exercises().stream().map(Exercise::lesson).map(LearnerNames::key).toList();
        book.rows().forEach(row -> read(row.submission()));
        for (Path file : results.isEmpty() ? List.<Path>of() : course.files()) {
            String id = Course.idOf(file);
            boolean worked =
                    results.keySet().stream()
                            .flatMap(owner -> of(owner, file).stream())
                            .anyMatch(it -> !it.passed().isEmpty());
            try {
                if (worked || graded.contains(LearnerNames.key(id))) {
                    lessons.add(course.read(file));
                }
            } catch (LessonException e) {
                notices.accept(e.getMessage() + " The report leaves out its tasks.");
            }
        }
        lessons.removeIf(it -> it.tasks().isEmpty());
    }

    private static Path plain(Path file) {
        return file.toAbsolutePath().normalize();
    }

    private void read(Submission submission) {
        for (Upload upload : submission.uploads()) {
            for (WorkFile file :
                    NestedFileCollector.of(upload.node(), RECORD.asPredicate()).items()) {
                Matcher path = RECORD.matcher(file.path());
                if (path.find()) {
                    ImportedWorkMerge.edits(file)
                            .ifPresent(
                                    edits ->
                                            results.computeIfAbsent(
                                                            submission.owner(),
                                                            _ -> new HashMap<>())
                                                    .computeIfAbsent(
                                                            (path.group(1) == null ? "" : TEACHERS)
                                                                    + path.group(2),
                                                            _ -> new ArrayList<>())
                                                    .add(edits.results()));
                }
            }
        }
    }

    private List<LessonResults> of(Submission.Owner owner, Path lesson) {
        String key =
                (kits.contains(plain(lesson)) ? "" : TEACHERS) + Workspace.key(Course.idOf(lesson));
        return results.getOrDefault(owner, Map.of()).getOrDefault(key, List.of());
    }

    private boolean hasPassed(Submission.Owner owner, Lesson lesson, Block.Cell task) {
        return of(owner, lesson.file()).stream().anyMatch(it -> it.hasPassed(task.id()));
    }

    /** The ids of the tasks' cells, by their lesson's. */
    public Map<String, List<String>> passedBy(Submission.Owner owner) {
        Map<String, List<String>> passed = new LinkedHashMap<>();
        for (Lesson lesson : lessons) {
            passed.put(
                    lesson.id(),
                    lesson.tasks().stream()
                            .filter(it -> hasPassed(owner, lesson, it))
                            .map(Block.Cell::id)
                            .toList());
        }
        return passed;
    }

    /** A table for each lesson. Only those of the exercises are open at first. */
    void addTo(Element body, Gradebook book) {
        if (lessons.isEmpty()) {
            return;
        }
        body.appendElement("h2").id("tasks").text("The lessons' tasks");
        body.appendElement("p")
                .addClass("lead")
                .text(
                        "These are as each learner's own workspace reports them. They were not run"
                            + " again, and are in no mark. A star says that the model answer was"
                            + " opened.");
        for (Lesson lesson : lessons) {
            Element details =
                    body.appendElement("details")
                            .attr("open", graded.contains(LearnerNames.key(lesson.id())));
            details.appendElement("summary").text(lesson.title());
            Element table =
                    details.appendElement("div")
                            .addClass("wide")
                            .appendElement("table")
                            .addClass("scores")
                            .addClass("tasks");
            List<String> headings = new ArrayList<>(List.of("Learner"));
            lesson.tasks().forEach(task -> headings.add(title(lesson, task)));
            ReportPage.headings(table, headings);
            book.rows()
                    .forEach(
                            row ->
                                    addRow(
                                            row.submission().owner(),
                                            lesson,
                                            table.appendElement("tr")));
            Element counts = table.appendElement("tr").addClass("means");
            counts.appendElement("th").attr("scope", "row").text("Passed");
            for (Block.Cell task : lesson.tasks()) {
                counts.appendElement("td")
                        .text(
                                ""
                                        + results.keySet().stream()
                                                .filter(it -> hasPassed(it, lesson, task))
                                                .count());
            }
        }
    }

    private void addRow(Submission.Owner owner, Lesson lesson, Element line) {
        line.appendElement("th").attr("scope", "row").text(owner.name());
        List<LessonResults> own = of(owner, lesson.file());
        if (own.isEmpty()) {
            line.appendElement("td")
                    .addClass("id")
                    .attr("colspan", "" + lesson.tasks().size())
                    .text("No record was handed in");
            return;
        }
        for (Block.Cell task : lesson.tasks()) {
            boolean passed = hasPassed(owner, lesson, task);
            boolean seen = own.stream().anyMatch(it -> it.answersSeen().contains(task.id()));
            line.appendElement("td")
                    .addClass(!passed ? "absent" : seen ? "part" : "full")
                    .text((passed ? "passed" : "–") + (seen ? " *" : ""));
        }
    }

    /** That of the box before its cell, or else the cell's id. */
    private static String title(Lesson lesson, Block.Cell task) {
        String title = "";
        for (Block block : Block.walk(lesson.blocks())) {
            if (block instanceof Block.Box box && box.kind() == Block.Box.Kind.TASK) {
                title = TextSpan.textOf(box.title());
            } else if (block instanceof Block.Cell cell) {
                if (cell.id().equals(task.id())) {
                    break;
                }
                title = "";
            }
        }
        return title.isEmpty() ? task.id() : title;
    }
}
