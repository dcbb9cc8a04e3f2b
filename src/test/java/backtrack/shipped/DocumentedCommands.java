package backtrack.shipped;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The commands that the README and the docs show, in blocks and in running text. */
final class DocumentedCommands {
    /** Prose often leaves out the kit's own name. */
    private static final String NAMES =
            "lessons|run|show|trace|play|generate|solve|exercises|check|hint|reset|maths|verify"
                    + "|export|assign|submit|grade|doctor|completion";

    private static final Pattern LINE =
            Pattern.compile("(?:\\$ )?(?:\\./)?((?:backtrack|mvn)(?: [^#]*)?)(?:#.*)?");
    private static final Pattern SPAN =
            Pattern.compile("(?:\\./)?((?:backtrack|mvn)(?: .*)?)|(?:" + NAMES + ") .*");

    /** A command, and the first place that shows it. */
    record Command(String text, String place) {
        @Override
        public String toString() {
            return place + ": " + text;
        }
    }

    private DocumentedCommands() {}

    /** The README and every page of the docs. */
    static List<Path> pages() throws IOException {
        List<Path> pages = new ArrayList<>(List.of(Path.of("README.md")));
        try (Stream<Path> docs = Files.walk(Path.of("docs"))) {
            docs.filter(it -> it.toString().endsWith(".adoc") && !it.startsWith("docs/example"))
                    .sorted()
                    .forEach(pages::add);
        }
        return pages;
    }

    /** Each command once, of those that start this program. {@code -Dcommand=REGEX} picks some. */
    static List<Command> commandsOf(String program) throws IOException {
        List<Path> pages = pages();
        // It names options without their arguments, and commands that no longer work.
        pages.remove(Path.of("docs/changelog.adoc"));
        Map<String, Command> found = new LinkedHashMap<>();
        for (Path page : pages) {
            for (Command command : read(page.toString(), Files.readAllLines(page))) {
                found.putIfAbsent(command.text(), command);
            }
        }
        Pattern wanted = Pattern.compile(System.getProperty("command", ""));
        return found.values().stream()
                .filter(it -> it.text().startsWith(program) && wanted.matcher(it.text()).find())
                .toList();
    }

    static List<Command> read(String page, List<String> lines) {
        List<Command> commands = new ArrayList<>();
        boolean inBlock = false;
        for (int at = 0; at < lines.size(); at++) {
            String line = lines.get(at);
            String place = page + ":" + (at + 1);
            Matcher whole = LINE.matcher(line);
            if (line.equals("----") || line.startsWith("```")) {
                inBlock = !inBlock;
            } else if (!inBlock) {
                spans(line).forEach(text -> commands.add(new Command(text, place)));
            } else if (whole.matches()) {
                commands.add(new Command(whole.group(1).strip(), place));
            }
        }
        return commands;
    }

    private static Stream<String> spans(String line) {
        return Pattern.compile("`([^`]+)`")
                .matcher(line.replace("\\|", "|"))
                .results()
                .map(span -> SPAN.matcher(span.group(1)))
                .filter(Matcher::matches)
                .map(span -> span.group(1) == null ? "backtrack " + span.group() : span.group(1));
    }
}
