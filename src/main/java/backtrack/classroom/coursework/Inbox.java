package backtrack.classroom.coursework;

import backtrack.exercise.Assignment;
import backtrack.exercise.Catalogue;
import backtrack.exercise.Exercise;

import org.jspecify.annotations.Nullable;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What a class handed in: a folder, or one zip, with a folder or a zip for each learner. */
public final class Inbox implements AutoCloseable {
    private static final String WANTED =
            "Give the folder that holds a folder or a zip for each learner.";

    private final Path given;
    private final @Nullable ClassZip zip;
    private final Path folder;
    private final List<Submission> submissions = new ArrayList<>();
    private final List<Assignment> assignments = new ArrayList<>();

    /**
     * Finds out whose each one is, and reads no answer yet.
     *
     * @param roster who should have handed something in, or no one if that is not known
     * @param notices told what is left out
     */
    public Inbox(Path given, List<Roster.Learner> roster, Consumer<String> notices) {
        this.given = given;
        if (!Files.exists(given)) {
            throw new CourseworkException(given + ": there is no such folder.");
        }
        zip = Files.isDirectory(given) ? null : new ClassZip(given);
        try {
            folder = zip == null ? given : zip.top();
            if (isWorkspace(folder)) {
                throw new CourseworkException(given + " is one workspace. " + WANTED);
            }
            List<Path> sources =
                    children(folder).stream().filter(it -> isSubmission(it, notices)).toList();
            if (sources.isEmpty()) {
                throw new CourseworkException(given + " has no folder or zip in it to grade.");
            } else if (sources.size() > Roster.MOST) {
                throw new CourseworkException(
                        given + " holds more than " + Roster.MOST + " submissions, the limit.");
            }
            name(sources, roster);
        } catch (CourseworkException e) {
            close();
            throw e;
        }
        submissions.sort(Comparator.comparing(it -> Names.key(it.learner())));
    }

    /** As the kit makes it, or as {@code submit} packs it. */
    static boolean isWorkspace(Path folder) {
        return Files.isDirectory(folder.resolve("exercises"))
                && (Files.exists(folder.resolve("pom.xml"))
                        || children(folder.resolve("exercises")).stream()
                                .anyMatch(it -> Files.isDirectory(it.resolve("src"))));
    }

    static boolean isLitter(Path child) {
        String name = String.valueOf(child.getFileName());
        return name.startsWith(".")
                || name.equals("__MACOSX")
                || Files.exists(child.resolve(Report.MARKER));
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
        if (isLitter(child)) {
            return false;
        } else if (Files.isDirectory(child, LinkOption.NOFOLLOW_LINKS)) {
            return true;
        } else if (Files.isRegularFile(child, LinkOption.NOFOLLOW_LINKS)
                && (Archive.hasItsEnding(name) || startsLikeAZip(child))) {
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
    private void name(List<Path> sources, List<Roster.Learner> roster) {
        Register register = new Register(roster);
        List<String> claims = new ArrayList<>();
        for (Path source : sources) {
            Optional<Assignment> found = Submission.assignmentIn(source);
            found.ifPresent(assignments::add);
            claims.add(found.map(Assignment::learner).orElse(""));
        }
        UnaryOperator<String> listed = name -> register.find(name).orElse(name);
        List<String> keys = claims.stream().map(listed).map(Names::key).toList();
        List<String> stems = sources.stream().map(Inbox::stem).map(listed).map(Names::key).toList();
        Set<String> heardFrom = new HashSet<>(keys);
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
            List<String> notes = new ArrayList<>();
            if (contested) {
                notes.add(
                        "This was assigned to "
                                + claim
                                + ", and another submission has that name too.");
            } else if (!roster.isEmpty() && register.find(name).isEmpty()) {
                notes.add("This name does not pick out anyone on the roster.");
            }
            String label = labels.label(listed.apply(name));
            heardFrom.add(Names.key(label));
            submissions.add(
                    new Submission(
                            label, handles.file(label), Optional.of(sources.get(at)), notes));
        }
        for (Roster.Learner learner : roster) {
            if (!heardFrom.contains(Names.key(learner.label()))) {
                submissions.add(
                        new Submission(
                                learner.label(),
                                handles.file(learner.label()),
                                Optional.empty(),
                                List.of("Nothing was handed in.")));
            }
        }
    }

    /** Where a submission is, in words, since one inside the class's zip has no path of its own. */
    public Optional<String> placeOf(Submission submission) {
        return submission.source().map(it -> (zip == null ? "" : given.toString()) + it);
    }

    /** Without what a zip, Moodle and Canvas add. */
    private static String stem(Path source) {
        String name = String.valueOf(source.getFileName());
        String stem =
                Names.tidy(
                        name.replaceFirst(
                                "(?i)(\\.zip)+$|_\\d+_assignsubmission_\\w*$|(_late)?_\\d{3,}_\\d{3,}_.*",
                                ""));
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
                            return assignments.size() * 2L
                                            > submissions.stream()
                                                    .filter(it -> it.source().isPresent())
                                                    .count()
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
                        it -> it.source().map(Inbox::stem).orElse(it.learner()))
                .flatMap(
                        naming ->
                                submissions.stream()
                                        .filter(it -> Names.key(naming.apply(it)).equals(key)))
                .findFirst()
                .orElseThrow(
                        () ->
                                new CourseworkException(
                                        given
                                                + " has nothing from '"
                                                + name
                                                + "'. Give a name from the grades, such as '"
                                                + submissions.getFirst().learner()
                                                + "'."));
    }

    @Override
    public void close() {
        if (zip != null) {
            zip.close();
        }
    }
}
