package backtrack.classroom.export;

import backtrack.lesson.Lesson;
import backtrack.lesson.SourceLocation;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** The lessons of one export: what each is called there, and where their links lead. */
final class ExportedLessons {
    /** A lesson of this export, and a place in it or "". */
    record Destination(Lesson lesson, String anchor) {}

    private final List<Lesson> lessons;
    private final List<String> names = new ArrayList<>();

    ExportedLessons(List<Lesson> lessons) {
        this.lessons = List.copyOf(lessons);
        for (Lesson lesson : lessons) {
            String stem =
                    Normalizer.normalize(lesson.id(), Normalizer.Form.NFKD)
                            .toLowerCase(Locale.ROOT)
                            .replaceAll("\\p{M}", "")
                            .replaceAll("[^a-z0-9]+", "-")
                            .replaceAll("^-|-$", "");
            // The site has an index of its own, and Windows keeps the other names for devices.
            if (stem.matches("|index|con|prn|aux|nul|com\\d|lpt\\d")) {
                stem = stem.isEmpty() ? "lesson" : "lesson-" + stem;
            }
            String name = stem;
            for (int copy = 2; names.contains(name); copy++) {
                name = stem + "-" + copy;
            }
            names.add(name);
        }
    }

    List<Lesson> lessons() {
        return lessons;
    }

    /** A name that no other lesson here has, and that is safe on any file system. */
    String name(Lesson lesson) {
        return names.get(lessons.stream().map(Lesson::file).toList().indexOf(lesson.file()));
    }

    static String title(Lesson lesson) {
        return (lesson.number() > 0 ? lesson.number() + ". " : "") + lesson.title();
    }

    static boolean isWeb(String link) {
        return new Lesson.Link(link, new SourceLocation("", 0)).isWeb();
    }

    /** Empty if the link leads to nothing that is being exported. */
    Optional<Destination> follow(Lesson from, String target) {
        Lesson.Link link = new Lesson.Link(target, new SourceLocation("", 0));
        if (link.file().isEmpty()) {
            return Optional.of(new Destination(from, link.anchor()));
        }
        String id = link.file().replaceFirst("(?i)\\.adoc$", "").replaceFirst("^\\d+-(?=.)", "");
        return lessons.stream()
                .filter(it -> link.file().equals(String.valueOf(it.file().getFileName())))
                .findFirst()
                .or(() -> lessons.stream().filter(it -> it.id().equalsIgnoreCase(id)).findFirst())
                .map(lesson -> new Destination(lesson, link.anchor()));
    }
}
