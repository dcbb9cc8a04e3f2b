package backtrack.lesson;

import org.asciidoctor.Asciidoctor;
import org.asciidoctor.Attributes;
import org.asciidoctor.Options;
import org.asciidoctor.SafeMode;
import org.asciidoctor.ast.Cursor;
import org.asciidoctor.ast.Document;
import org.asciidoctor.extension.ExtensionGroup;
import org.asciidoctor.log.LogHandler;
import org.asciidoctor.log.LogRecord;
import org.asciidoctor.log.Severity;
import org.jsoup.parser.Parser;
import org.jspecify.annotations.Nullable;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.logging.Logger;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One run of Asciidoctor over one lesson. The first use of this class starts JRuby. */
final class AsciidocParser {
    /** Held here because the logging system forgets the settings of a logger that nobody holds. */
    private static final Logger CONSOLE = Logger.getLogger("asciidoctor");

    static final Asciidoctor ASCIIDOCTOR = start();

    private final Path file;
    private final List<String> lines;
    private final LessonFolder folder;
    private final Set<AuthorWarning> warnings = new LinkedHashSet<>();
    private final List<LessonException> errors = new ArrayList<>();
    private final Map<String, TreeSet<Integer>> includedAt = new HashMap<>();

    private AsciidocParser(Path file, String text, LessonFolder folder) {
        this.lines = text.lines().toList();
        this.file = file;
        this.folder = folder;
    }

    /**
     * One at a time, since the include processor and the log handler belong to the whole engine.
     */
    static synchronized Lesson parse(Path file, String text, LessonFolder folder)
            throws LessonException {
        return new AsciidocParser(file, text, folder).parse(text);
    }

    private Lesson parse(String text) throws LessonException {
        LogHandler log = this::log;
        ExtensionGroup includes =
                ASCIIDOCTOR.createGroup().includeProcessor(new LessonIncludes(this));
        includes.register();
        ASCIIDOCTOR.registerLogHandler(log);
        try {
            Document document = ASCIIDOCTOR.load(text, options());
            warn(new SourceLocation(name(), 1), text, UnshownMarkup.inHeader(document, text));
            Lesson lesson = lesson(document);
            if (errors.isEmpty()) {
                return lesson;
            }
        } catch (StackOverflowError _) {
            fail(new LessonException(place(null), "its blocks are nested too deeply to read."));
        } catch (RuntimeException e) {
            String cause = String.valueOf(e.getMessage()).lines().findFirst().orElse("");
            fail(new LessonException(place(null), "Asciidoctor cannot read this file: " + cause));
        } finally {
            ASCIIDOCTOR.unregisterLogHandler(log);
            includes.unregister();
        }
        throw new LessonException(errors.getFirst().remark(), folder.parts());
    }

    private Lesson lesson(Document document) {
        BlockBuilder blockBuilder = new BlockBuilder(this, document);
        String title = blockBuilder.title().orElse(name().replaceFirst("(?i)(?<=.)\\.adoc$", ""));
        int number = number(document, "lesson");
        CoursePlace inCourse = coursePlace(document);
        List<Block> blocks = blockBuilder.blocks();
        if (blocks.isEmpty() && !document.hasAttribute("notebook")) {
            warn(place(null), "this lesson is empty.");
        }
        return new Lesson(
                Lesson.idOf(name()),
                title,
                number,
                file,
                blocks,
                List.copyOf(warnings),
                blockBuilder.links(),
                folder.parts(),
                folder.encoding(),
                linesOf(blocks.stream().map(blockBuilder::placeOf).toList()),
                inCourse);
    }

    /** A block of an included file counts as being at the line that includes it. */
    private List<Integer> linesOf(List<SourceLocation> places) {
        List<Integer> lines = new ArrayList<>();
        int line = 1;
        for (SourceLocation place : places) {
            Integer found =
                    place.file().equals(name())
                            ? Integer.valueOf(place.line())
                            : includedAt.getOrDefault(place.file(), new TreeSet<>()).ceiling(line);
            line = found == null ? line : Math.max(line, found);
            lines.add(line);
        }
        return lines;
    }

    /** Notes that a file was included by this line of the lesson, directly or through others. */
    void included(String name, int line) {
        includedAt.computeIfAbsent(name, _ -> new TreeSet<>()).add(line);
    }

    private CoursePlace coursePlace(Document document) {
        String route = attribute(document, "route", "");
        if (!route.matches("|short")) {
            warn(place(null), ":route: can only be short, not \"" + route + "\".");
        }
        // Asciidoctor has escaped the value for HTML.
        String part = Parser.unescapeEntities(attribute(document, "part", ""), false);
        return new CoursePlace(part, route.equals("short"), number(document, "minutes"));
    }

    private static String attribute(Document document, String name, String otherwise) {
        return String.valueOf(document.getAttribute(name, otherwise)).strip();
    }

    private int number(Document document, String name) {
        String value = attribute(document, name, "0");
        if (value.matches("\\d{1,9}")) {
            return Integer.parseInt(value);
        }
        warn(place(null), ":" + name + ": should be a whole number, not \"" + value + "\".");
        return 0;
    }

    private void log(LogRecord entry) {
        SourceLocation place = place(entry.getCursor());
        if (entry.getMessage().startsWith("unterminated")) {
            // Such a block swallows the rest of the lesson, so nothing below it would be right.
            fail(
                    new LessonException(
                            place,
                            entry.getMessage()
                                    + ". Close it with a line like the one that opens it."));
        } else if (entry.getSeverity() != Severity.DEBUG && entry.getSeverity() != Severity.INFO) {
            warn(place, entry.getMessage());
        }
    }

    LessonFolder folder() {
        return folder;
    }

    String name() {
        return String.valueOf(file.getFileName());
    }

    SourceLocation place(@Nullable Cursor cursor) {
        if (cursor == null) {
            return new SourceLocation(name(), 0);
        }
        String path = cursor.getPath();
        return new SourceLocation(
                path == null || path.equals("<stdin>") ? name() : path, cursor.getLineNumber());
    }

    void warn(SourceLocation place, String message) {
        warnings.add(new AuthorWarning(place, message));
    }

    /** Asciidoctor knows only where a text starts, so each is looked for in what was typed. */
    void warn(SourceLocation start, String source, List<UnshownMarkup.Found> found) {
        Map<String, Matcher> searches = new HashMap<>();
        for (UnshownMarkup.Found it : found) {
            Matcher next =
                    searches.computeIfAbsent(
                            it.typed(), typed -> Pattern.compile(typed).matcher(source));
            long above =
                    source.chars()
                            .limit(next.find() ? next.start() : 0)
                            .filter(c -> c == '\n')
                            .count();
            warn(start.below((int) above), it.message());
        }
    }

    /** Asciidoctor gives the line of a block's body. Its attributes are on the lines above. */
    void warnOfHead(SourceLocation body, UnshownMarkup.Found found) {
        Pattern typed = Pattern.compile("^\\[.*" + found.typed());
        int line = body.file().equals(name()) ? Math.min(body.line() - 1, lines.size()) : 0;
        for (; line > 0 && lines.get(line - 1).matches("[\\[.].*"); line--) {
            if (typed.matcher(lines.get(line - 1)).find()) {
                warn(new SourceLocation(name(), line), found.message());
                return;
            }
        }
        warn(body, found.message());
    }

    void warn(LessonException refusal) {
        warnings.add(refusal.remark());
    }

    /** Kept for later, because an exception would not come through Ruby in one piece. */
    void fail(LessonException error) {
        errors.add(error);
    }

    private Options options() {
        Attributes attributes =
                Attributes.builder()
                        .attribute("experimental", "@")
                        .attribute("relfilesuffix", ".adoc")
                        .attribute("docname", name().replaceFirst("\\.[^.]*$", ""))
                        .build();
        // In secure mode Asciidoctor opens no file and no URL of its own accord.
        return Options.builder()
                .safe(SafeMode.SECURE)
                .sourcemap(true)
                .attributes(attributes)
                .build();
    }

    private static Asciidoctor start() {
        CONSOLE.setUseParentHandlers(false);
        return Asciidoctor.Factory.create();
    }
}
