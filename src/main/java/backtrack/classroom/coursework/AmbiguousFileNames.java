package backtrack.classroom.coursework;

import backtrack.classroom.coursework.PlatformFileName.Platform;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Settles what one upload's name cannot show alone, by looking at the whole class's. */
final class AmbiguousFileNames {
    private AmbiguousFileNames() {}

    /** Reads the names of a class's uploads, and gives them in the same order. */
    static List<PlatformFileName> read(List<DiskOrArchiveEntry> uploads, RosterIndex roster) {
        List<String> texts = uploads.stream().map(it -> LearnerNames.tidy(it.name())).toList();
        List<PlatformFileName> names = texts.stream().map(PlatformFileName::of).toList();
        boolean canvas = isCanvas(names, roster);
        String assignment = blackboardAssignment(names, roster);
        Optional<String> slug = gitHubSlug(uploads, roster);
        List<PlatformFileName> read = new ArrayList<>();
        for (int at = 0; at < names.size(); at++) {
            PlatformFileName name = names.get(at);
            if (name.platform() == Platform.CANVAS && !canvas) {
                name = PlatformFileName.plain(texts.get(at));
            } else if (name.platform() == Platform.BLACKBOARD) {
                name = name.withId(Platform.BLACKBOARD, name.id().substring(assignment.length()));
            } else if (!name.isFromAPlatform()
                    && uploads.get(at) instanceof DiskOrArchiveEntry.Folder
                    && slug.filter(name.file()::startsWith).isPresent()) {
                name = repository(name, slug.orElseThrow(), roster);
            }
            read.add(name);
        }
        return read;
    }

    /** {@code hw_8_2026_ada.zip} only looks like Canvas's, whose file numbers never repeat. */
    private static boolean isCanvas(List<PlatformFileName> names, RosterIndex roster) {
        List<PlatformFileName> canvas =
                names.stream().filter(it -> it.platform() == Platform.CANVAS).toList();
        List<String> numbers =
                canvas.stream().map(PlatformFileName::order).filter(it -> !it.isBlank()).toList();
        return canvas.stream().anyMatch(it -> !roster.named(it.person()).isEmpty())
                || numbers.size() < 2
                || numbers.stream().distinct().count() > 1;
    }

    /**
     * The start that all share, up to an underscore: the one that leaves user names, if any does.
     */
    private static String blackboardAssignment(List<PlatformFileName> names, RosterIndex roster) {
        List<String> ids =
                names.stream()
                        .filter(it -> it.platform() == Platform.BLACKBOARD)
                        .map(PlatformFileName::id)
                        .toList();
        Predicate<String> startsAll =
                start -> ids.stream().allMatch(it -> it.startsWith(start) && !it.equals(start));
        ToLongFunction<String> users =
                start ->
                        ids.stream()
                                .filter(it -> isUser(it.substring(start.length()), roster))
                                .count();
        return ids.stream()
                .limit(1)
                .flatMap(it -> startsOf(it, '_'))
                .filter(startsAll)
                .max(Comparator.comparingLong(users).thenComparingInt(String::length))
                .orElse("");
    }

    /** GitHub Classroom calls a repository {@code SLUG-USER}, and both may hold hyphens. */
    private static Optional<String> gitHubSlug(
            List<DiskOrArchiveEntry> uploads, RosterIndex roster) {
        List<String> folders =
                uploads.stream()
                        .filter(DiskOrArchiveEntry.Folder.class::isInstance)
                        .map(DiskOrArchiveEntry::name)
                        .toList();
        Map<String, Integer> counts = new TreeMap<>();
        for (String folder : folders) {
            Predicate<String> leavesAUser =
                    start -> {
                        String user = folder.substring(start.length());
                        return user.matches("(?s).*\\p{L}.*") && isUser(user, roster);
                    };
            startsOf(folder, '-')
                    .filter(leavesAUser)
                    .filter(start -> roster.named(start).isEmpty())
                    .forEach(start -> counts.merge(start, 1, Integer::sum));
        }
        return counts.keySet().stream()
                .filter(
                        start ->
                                folders.stream().filter(it -> it.startsWith(start)).count() * 2
                                        > folders.size())
                .max(
                        Comparator.<String, Integer>comparing(counts::get)
                                .thenComparingInt(it -> -it.length()));
    }

    /** A second repository for one user ends in {@code -1}. */
    private static PlatformFileName repository(
            PlatformFileName name, String slug, RosterIndex roster) {
        String user = name.file().substring(slug.length());
        String first = Upload.withoutCopyNumber(user);
        return name.withId(
                Platform.GITHUB, !isUser(user, roster) && isUser(first, roster) ? first : user);
    }

    private static boolean isUser(String id, RosterIndex roster) {
        return !roster.withId(id).isEmpty();
    }

    private static Stream<String> startsOf(String text, char separator) {
        return IntStream.range(1, Math.min(text.length(), 200))
                .filter(at -> text.charAt(at) == separator)
                .mapToObj(at -> text.substring(0, at + 1));
    }
}
