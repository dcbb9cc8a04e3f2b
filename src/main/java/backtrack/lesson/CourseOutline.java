package backtrack.lesson;

import backtrack.platform.SpellingSuggestion;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A course's {@code course.txt}, which builds it on the kit's: the lessons in order, one id a line.
 *
 * @param files the lessons that it names, then the folder's other files, then the kit's pages
 * @param parts the part that each file is put in, where the outline names one
 * @param without the kit's exercises that it leaves out, each with the line that says so
 * @param faults about the lines that were passed over
 */
public record CourseOutline(
        List<Path> files,
        Map<Path, String> parts,
        Map<String, SourceLocation> without,
        List<AuthorWarning> faults) {
    public static final String FILE = "course.txt";

    static CourseOutline read(Path file, String text, List<Path> own, List<Path> kits) {
        List<Path> known = Stream.concat(own.stream(), kits.stream()).toList();
        var outline =
                new CourseOutline(
                        new ArrayList<>(),
                        new HashMap<>(),
                        new LinkedHashMap<>(),
                        new ArrayList<>());
        String part = "";
        int number = 0;
        for (String whole : text.lines().toList()) {
            SourceLocation place = new SourceLocation(file.toString(), ++number);
            String line = whole.replaceFirst("(^|\\s)#.*", "").strip();
            String value = line.substring(line.indexOf(':') + 1).strip();
            if (line.toLowerCase(Locale.ROOT).startsWith("part:")) {
                part = value;
            } else if (line.toLowerCase(Locale.ROOT).startsWith("without:")) {
                Stream.of(value.split("[,\\s]+"))
                        .filter(id -> !id.isEmpty())
                        .forEach(id -> outline.without.put(id, place));
            } else if (!line.isEmpty()) {
                outline.add(line, part, place, known);
            }
        }
        for (Path other : own) {
            if (!outline.files.contains(other)) {
                outline.files.add(other);
            }
        }
        for (Path page : kits) {
            if (named(Course.idOf(page), outline.files).isEmpty() && Course.isPage(page)) {
                outline.files.add(page);
            }
        }
        return outline;
    }

    private void add(String name, String part, SourceLocation place, List<Path> known) {
        Optional<Path> lesson = named(name, known);
        if (lesson.isEmpty()) {
            List<String> ids = known.stream().map(Course::idOf).distinct().toList();
            String hint = SpellingSuggestion.hint(name, ids);
            faults.add(
                    new AuthorWarning(
                            place,
                            "neither this folder nor the kit has a lesson \"%s\".%s"
                                    .formatted(
                                            name.replaceFirst("(?s)^(.{60}).+", "$1…"),
                                            hint.isEmpty()
                                                    ? " Write one id on each line, such as sets"
                                                            + " for 03-sets.adoc."
                                                    : hint)));
        } else if (files.contains(lesson.get())) {
            faults.add(new AuthorWarning(place, name + " is listed twice. Take one out."));
        } else {
            files.add(lesson.get());
            if (!part.isEmpty()) {
                parts.put(lesson.get(), part);
            }
        }
    }

    private static Optional<Path> named(String name, List<Path> files) {
        String id = Lesson.idOf(name);
        return files.stream().filter(it -> Course.idOf(it).equalsIgnoreCase(id)).findFirst();
    }

    /** The same course with only these of its files, as the text of an outline. */
    public String textFor(List<Path> kept) {
        StringBuilder text = new StringBuilder();
        String above = "";
        for (Path file : files.stream().filter(kept::contains).toList()) {
            String part = parts.getOrDefault(file, "");
            if (!part.equals(above)) {
                text.append("part: ").append(part).append('\n');
                above = part;
            }
            text.append(file.getFileName()).append('\n');
        }
        return text.toString();
    }
}
