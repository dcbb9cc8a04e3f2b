package backtrack.lesson;

import org.asciidoctor.ast.Document;
import org.asciidoctor.extension.IncludeProcessor;
import org.asciidoctor.extension.PreprocessorReader;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Serves every {@code include::} line, from the lesson's folder only and in any encoding. Public
 * only because Ruby calls it.
 */
public final class LessonIncludes extends IncludeProcessor {
    /** Files that each include the next twice grow without a cycle, so there are totals too. */
    static final int MAX_INCLUDES = 500;

    private static final int MAX_CHARACTERS = 4 * TextFileReader.MAX_BYTES;

    private final AsciidocParser parser;

    /**
     * The lesson, the file that it is including, the file which that one is including, and so on.
     */
    private final List<String> chain = new ArrayList<>();

    private int lineOfLesson;
    private int includes;
    private long characters;

    LessonIncludes(AsciidocParser parser) {
        this.parser = parser;
        chain.add(parser.name());
    }

    @Override
    public boolean handles(String target) {
        return true;
    }

    @Override
    public void process(
            Document document,
            PreprocessorReader reader,
            String target,
            Map<String, Object> attributes) {
        chain.subList(Math.max(0, chain.indexOf(reader.getFile())) + 1, chain.size()).clear();
        // The reader has already stepped past the include line.
        SourceLocation place = new SourceLocation(chain.getLast(), reader.getLineNumber() - 1);
        try {
            include(reader, target, attributes, place);
        } catch (LessonException e) {
            parser.fail(e);
        }
    }

    private void include(
            PreprocessorReader reader,
            String target,
            Map<String, Object> attributes,
            SourceLocation place)
            throws LessonException {
        LessonFolder folder = parser.folder();
        Path file =
                folder.resolve(
                        folder.root().resolve(place.file()).resolveSibling(""), target, place);
        String name = folder.name(file);
        if (attributes.containsKey("optional-option") && !folder.has(file)) {
            return;
        }
        if (name.matches("(?i).*HiddenTest\\.java")) {
            throw new LessonException(
                    place, name + " holds hidden tests, which no lesson may show.");
        }
        if (chain.contains(name)) {
            throw new LessonException(
                    place,
                    "these files include each other in a circle: "
                            + String.join(" → ", chain)
                            + " → "
                            + name
                            + ".");
        }
        if (++includes > MAX_INCLUDES || characters > MAX_CHARACTERS) {
            throw new LessonException(
                    place, "a lesson may have " + MAX_INCLUDES + " includes, of 4 MB in all.");
        }
        IncludeExcerpt excerpt =
                IncludeExcerpt.of(folder.read(file, place), attributes, name, place);
        characters += excerpt.text().length();
        lineOfLesson = chain.size() == 1 ? place.line() : lineOfLesson;
        parser.included(name, lineOfLesson);
        chain.add(name);
        reader.pushInclude(
                excerpt.text(), name, name, excerpt.firstLine(), new HashMap<>(attributes));
    }
}
