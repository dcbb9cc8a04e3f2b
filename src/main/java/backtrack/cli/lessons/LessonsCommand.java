package backtrack.cli.lessons;

import backtrack.cli.common.BadInputException;
import backtrack.cli.common.KitCommand;
import backtrack.lesson.Course;
import backtrack.lesson.CourseTextSearch;
import backtrack.lesson.LessonException;
import backtrack.lesson.TextSpan;
import backtrack.platform.JsonObject;
import backtrack.terminal.ExitStatus;

import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

import java.util.ArrayList;
import java.util.List;

@Command(name = "lessons", description = "Lists the lessons, or searches them.")
public final class LessonsCommand extends KitCommand {

    @Option(names = "--json", description = "Print one JSON object for each lesson.")
    private boolean json;

    @Option(
            names = "--search",
            arity = "1..*",
            paramLabel = "WORDS",
            description = "List the sections that hold all of these words.")
    private List<String> words = new ArrayList<>();

    @Override
    public Integer call() throws LessonException {
        if (!words.isEmpty()) {
            return search(String.join(" ", words));
        }
        List<Course.Entry> entries = common.learnersCourse().entries();
        int width = entries.stream().mapToInt(entry -> entry.id().length()).max().orElse(0);
        for (Course.Entry entry : entries) {
            if (json) {
                streams.json(fields(entry));
            } else {
                String number = entry.number() == 0 ? "" : String.valueOf(entry.number());
                streams.out()
                        .printf(
                                "%3s  %s%s  %s%n",
                                number,
                                entry.id(),
                                " ".repeat(width - entry.id().length()),
                                entry.title());
            }
        }
        if (entries.isEmpty()) {
            streams.warn("That folder has no .adoc files.");
        }
        return ExitStatus.DONE;
    }

    private static JsonObject fields(Course.Entry lesson) {
        return new JsonObject()
                .with("id", lesson.id())
                .with("title", lesson.title())
                .with("file", lesson.file().toString())
                .with("number", lesson.number() == 0 ? null : lesson.number());
    }

    private static JsonObject fields(CourseTextSearch.Hit hit) {
        return new JsonObject()
                .with("id", hit.lesson().id())
                .with("title", hit.lesson().title())
                .with("file", hit.lesson().file().toString())
                .with("number", hit.lesson().number() == 0 ? null : hit.lesson().number())
                .with("section", hit.section().isEmpty() ? null : hit.section())
                .with("anchor", hit.anchor().isEmpty() ? null : hit.anchor())
                .with("snippet", TextSpan.textOf(hit.snippet()));
    }

    private int search(String query) throws LessonException {
        if (query.isBlank()) {
            throw new BadInputException("--search needs a word to look for.");
        }
        List<CourseTextSearch.Hit> hits =
                new CourseTextSearch(common.learnersCourse(), List.of()).search(query);
        hits.forEach(this::print);
        if (hits.isEmpty()) {
            streams.warn("No passage of the lessons has all of these words: " + query);
        }
        return hits.isEmpty() ? ExitStatus.NO : ExitStatus.DONE;
    }

    private void print(CourseTextSearch.Hit hit) {
        if (json) {
            streams.json(fields(hit));
            return;
        }
        streams.say(streams.styled("34", hit.where()));
        streams.out().print("    ");
        for (TextSpan span : hit.snippet()) {
            streams.out()
                    .print(
                            span.is(TextSpan.Style.BOLD)
                                    ? streams.styled("1", span.text())
                                    : span.text());
        }
        streams.out().println();
    }
}
