package backtrack.cli.lessons;

import backtrack.cli.common.BadInputException;
import backtrack.cli.common.CommonOptions;
import backtrack.cli.common.VersionProvider;
import backtrack.lesson.Course;
import backtrack.lesson.CourseSearch;
import backtrack.lesson.LessonException;
import backtrack.lesson.TextSpan;
import backtrack.terminal.ExitStatus;
import backtrack.terminal.TerminalStreams;

import org.jspecify.annotations.Nullable;

import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;

@Command(
        name = "lessons",
        description = "Lists the lessons, or searches them.",
        mixinStandardHelpOptions = true,
        versionProvider = VersionProvider.class)
public final class LessonsCommand implements Callable<Integer> {
    private final TerminalStreams streams;

    @Mixin private CommonOptions common = new CommonOptions();

    @Option(names = "--json", description = "Print one JSON object for each lesson.")
    private boolean json;

    @Option(
            names = "--search",
            arity = "1..*",
            paramLabel = "WORDS",
            description = "List the sections that hold all of these words.")
    private List<String> words = new ArrayList<>();

    public LessonsCommand(TerminalStreams streams) {
        this.streams = streams;
    }

    @Override
    public Integer call() throws LessonException {
        if (!words.isEmpty()) {
            return search(String.join(" ", words));
        }
        List<Course.Entry> entries = common.learnersCourse().entries();
        int width = entries.stream().mapToInt(entry -> entry.id().length()).max().orElse(0);
        for (Course.Entry entry : entries) {
            if (json) {
                Map<String, Object> fields = new LinkedHashMap<>();
                fields.put("id", entry.id());
                fields.put("title", entry.title());
                fields.put("file", entry.file().toString());
                fields.put("number", entry.number() == 0 ? null : entry.number());
                streams.json(fields);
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
            streams.err().println("That folder has no .adoc files.");
        }
        return ExitStatus.DONE;
    }

    private int search(String query) throws LessonException {
        if (query.isBlank()) {
            throw new BadInputException("--search needs a word to look for.");
        }
        List<CourseSearch.Hit> hits =
                new CourseSearch(common.learnersCourse(), List.of()).search(query);
        hits.forEach(this::print);
        if (hits.isEmpty()) {
            streams.err().println("No passage of the lessons has all of these words: " + query);
        }
        return hits.isEmpty() ? ExitStatus.NO : ExitStatus.DONE;
    }

    private void print(CourseSearch.Hit hit) {
        if (json) {
            Map<String, @Nullable Object> fields = new LinkedHashMap<>();
            fields.put("id", hit.lesson().id());
            fields.put("title", hit.lesson().title());
            fields.put("file", hit.lesson().file().toString());
            fields.put("number", hit.lesson().number() == 0 ? null : hit.lesson().number());
            fields.put("section", hit.section().isEmpty() ? null : hit.section());
            fields.put("anchor", hit.anchor().isEmpty() ? null : hit.anchor());
            fields.put("snippet", TextSpan.textOf(hit.snippet()));
            streams.json(fields);
            return;
        }
        streams.out().println(streams.styled("34", hit.where()));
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
