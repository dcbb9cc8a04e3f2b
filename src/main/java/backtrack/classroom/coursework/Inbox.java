package backtrack.classroom.coursework;

import backtrack.exercise.Catalogue;
import backtrack.exercise.Exercise;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A folder of what a class handed in: a folder or a zip for each learner. */
public final class Inbox {
    private final Path folder;
    private final List<Submission> submissions = new ArrayList<>();
    private final List<Assignment> assignments = new ArrayList<>();

    /** Finds out whose each one is, and reads no answer yet. The notices name what is left out. */
    public Inbox(Path folder, Consumer<String> notices) {
        this.folder = folder;
        if (!Files.isDirectory(folder)) {
            throw new CourseworkException(
                    folder
                            + (Files.exists(folder)
                                    ? " is a file. Give the folder that holds a folder or a zip for"
                                            + " each learner. If this zip holds the whole class,"
                                            + " unzip it first."
                                    : ": there is no such folder."));
        } else if (Files.isDirectory(folder.resolve("exercises"))
                && Files.exists(folder.resolve("pom.xml"))) {
            throw new CourseworkException(
                    folder
                            + " is one workspace. Give the folder that holds a folder or a zip for"
                            + " each learner.");
        }
        name(children(folder).stream().filter(it -> isSubmission(it, notices)).toList());
        if (submissions.isEmpty()) {
            throw new CourseworkException(folder + " has no folder or zip in it to grade.");
        }
        submissions.sort(Comparator.comparing(it -> Names.key(it.learner())));
    }

    static List<Path> children(Path folder) {
        try (Stream<Path> all = Files.list(folder)) {
            return all.sorted().toList();
        } catch (IOException | UncheckedIOException _) {
            throw new CourseworkException(
                    folder + ": this folder cannot be read. Check its permissions.");
        }
    }

    private static boolean isSubmission(Path child, Consumer<String> notices) {
        String name = String.valueOf(child.getFileName());
        if (name.startsWith(".")
                || name.equals("__MACOSX")
                || Files.exists(child.resolve(Report.MARKER))) {
            return false;
        } else if (Files.isDirectory(child, LinkOption.NOFOLLOW_LINKS)) {
            return true;
        } else if (Files.isRegularFile(child, LinkOption.NOFOLLOW_LINKS)
                && (Parcel.isZip(name) || startsLikeAZip(child))) {
            return true;
        } else if (!name.matches("(?i).*\\.(csv|html|json|db|ini)")) {
            notices.accept(
                    "Left out: "
                            + Names.tidy(name)
                            + (Files.isSymbolicLink(child)
                                    ? " is a link."
                                    : " is not a folder or a zip. To grade it, unpack or put it in"
                                            + " a folder with the learner's name."));
        }
        return false;
    }

    /** An Office file is a zip too, and is no one's work. */
    private static boolean startsLikeAZip(Path file) {
        try (var in = Files.newInputStream(file)) {
            return !file.toString().matches("(?i).*\\.(xlsx|docx|pptx|od[stp]|jar)")
                    && in.read() == 'P'
                    && in.read() == 'K'
                    && in.read() == 3;
        } catch (IOException _) {
            return false;
        }
    }

    /** The name from the roster outlives any renaming, but only one submission can have it. */
    private void name(List<Path> sources) {
        List<String> claims = new ArrayList<>();
        for (Path source : sources) {
            Optional<Assignment> found = Submission.assignmentIn(source);
            found.ifPresent(assignments::add);
            claims.add(found.map(Assignment::learner).orElse(""));
        }
        List<String> keys = claims.stream().map(Names::key).toList();
        List<String> stems = sources.stream().map(Inbox::stem).map(Names::key).toList();
        Names labels = new Names();
        Names handles = new Names();
        for (int at = 0; at < sources.size(); at++) {
            String claim = claims.get(at);
            String key = keys.get(at);
            boolean contested =
                    !claim.isEmpty()
                            && (keys.indexOf(key) != keys.lastIndexOf(key)
                                    || (stems.contains(key) && !stems.get(at).equals(key)));
            String name = claim.isEmpty() || contested ? stem(sources.get(at)) : claim;
            List<String> notes =
                    contested
                            ? List.of(
                                    "This was assigned to "
                                            + claim
                                            + ", and another submission has that name too.")
                            : List.of();
            String label = labels.label(name);
            submissions.add(new Submission(label, handles.file(label), sources.get(at), notes));
        }
    }

    /** Without what a zip and Moodle add. */
    private static String stem(Path source) {
        String name = String.valueOf(source.getFileName());
        String stem =
                Names.tidy(name.replaceFirst("(?i)(\\.zip)+$|_\\d+_assignsubmission_\\w*$", ""));
        return stem.isEmpty() ? "learner" : stem;
    }

    public List<Submission> submissions() {
        return List.copyOf(submissions);
    }

    /** What the class was set, if the folder or most of the submissions say. Otherwise nothing. */
    public List<Exercise> assigned(Catalogue catalogue) {
        return Assignment.in(folder)
                .map(it -> it.within(catalogue))
                .orElseGet(
                        () -> {
                            Set<Exercise> named =
                                    assignments.stream()
                                            .flatMap(it -> it.within(catalogue).stream())
                                            .collect(Collectors.toSet());
                            return assignments.size() * 2 > submissions.size()
                                    ? catalogue.exercises().stream()
                                            .filter(named::contains)
                                            .toList()
                                    : List.of();
                        });
    }

    /** By the learner's name, or that of their folder or zip. */
    public Submission find(String name) {
        String key = Names.key(Names.tidy(name));
        return Stream.<Function<Submission, String>>of(
                        Submission::handle,
                        Submission::learner,
                        Submission::file,
                        it -> stem(it.source()))
                .flatMap(
                        naming ->
                                submissions.stream()
                                        .filter(it -> Names.key(naming.apply(it)).equals(key)))
                .findFirst()
                .orElseThrow(
                        () ->
                                new CourseworkException(
                                        folder
                                                + " has nothing from '"
                                                + name
                                                + "'. Give a name from the grades, such as '"
                                                + submissions.getFirst().learner()
                                                + "'."));
    }
}
