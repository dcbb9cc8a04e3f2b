package backtrack.cli;

import backtrack.lesson.Course;
import backtrack.lesson.LessonException;

import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;

@Command(
        name = "lessons",
        description = "Lists the lessons.",
        mixinStandardHelpOptions = true,
        versionProvider = Main.Version.class)
final class LessonsCommand implements Callable<Integer> {
    private final Streams streams;

    @Mixin private Common common = new Common();

    @Option(names = "--json", description = "Print one JSON object for each lesson.")
    private boolean json;

    LessonsCommand(Streams streams) {
        this.streams = streams;
    }

    @Override
    public Integer call() throws LessonException {
        List<Course.Entry> entries = common.course().entries();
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
        return Main.DONE;
    }
}
