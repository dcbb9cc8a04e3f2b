package backtrack.classroom.verify;

import backtrack.lesson.AuthorWarning;
import backtrack.lesson.Lesson;
import backtrack.lesson.LessonException;
import backtrack.lesson.SourceLocation;
import backtrack.lesson.TextFileReader;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** Gathers what is wrong with one lesson, and finds the very line for each thing. */
final class LessonErrorList {
    private final Lesson lesson;
    private final List<AuthorWarning> found = new ArrayList<>();

    LessonErrorList(Lesson lesson) {
        this.lesson = lesson;
    }

    @SuppressWarnings("AnnotateFormatMethod") // The annotation is not on the class path.
    void add(SourceLocation place, String message, Object... values) {
        found.add(new AuthorWarning(place, String.format(Locale.ROOT, message, values)));
    }

    List<AuthorWarning> all() {
        return found;
    }

    /** The line above a block that gives it this attribute, or else the block's own. */
    SourceLocation lineOfAttribute(SourceLocation block, String name) {
        List<String> lines = lines(block);
        Pattern setting = Pattern.compile("^\\[(.*[, ])?" + Pattern.quote(name) + " *=");
        for (int at = Math.min(block.line() - 1, lines.size()) - 1; at >= 0; at--) {
            if (setting.matcher(lines.get(at)).find()) {
                return new SourceLocation(block.file(), at + 1);
            } else if (!lines.get(at).matches("[\\[./].*")) {
                break;
            }
        }
        return block;
    }

    /** A line of a block's code, or the block's own if the code comes from an include. */
    SourceLocation lineOfCode(SourceLocation block, String source, int number) {
        List<String> lines = lines(block);
        List<String> code = source.lines().toList();
        int at = block.line() + number - 1;
        boolean there =
                number > 0
                        && number <= code.size()
                        && at < lines.size()
                        && bare(lines.get(at)).equals(bare(code.get(number - 1)));
        return there ? block.below(number) : block;
    }

    private static String bare(String line) {
        return line.replaceFirst("(//|<[\\d.]+>).*", "").strip();
    }

    private List<String> lines(SourceLocation place) {
        try {
            return TextFileReader.read(
                            lesson.file().resolveSibling(place.file()), lesson.encoding())
                    .lines()
                    .toList();
        } catch (LessonException _) {
            return List.of();
        }
    }
}
