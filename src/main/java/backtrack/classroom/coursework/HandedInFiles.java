package backtrack.classroom.coursework;

import backtrack.classroom.coursework.Roster.Learner;
import backtrack.exercise.Assignment;
import backtrack.exercise.Exercise;
import backtrack.exercise.ExerciseCatalogue;
import backtrack.platform.FileFailures;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;

/** What a class handed in: a folder, or one archive, with files or folders for each learner. */
public final class HandedInFiles implements AutoCloseable {
    private record Entry(DiskOrArchiveEntry node, String place) {}

    private static final String WANTED =
            "Give the folder or the zip that holds each learner's work.";
    private static final long MOST_BYTES = 4L << 30;
    private static final int DEEPEST = 5;

    private final Path given;
    private final ExerciseCatalogue course;
    private final RosterIndex roster;
    private final Consumer<String> notices;
    private final List<ArchiveReader> archives = new ArrayList<>();
    private final List<Entry> entries = new ArrayList<>();
    private final List<Submission> submissions;
    private Optional<Assignment> assignment = Optional.empty();
    private long unpacked;

    /**
     * Finds out whose each one is, and runs nothing yet.
     *
     * @param learners who should have handed something in, or no one if that is not known
     * @param notices told what is left out
     */
    public HandedInFiles(
            Path given,
            List<Learner> learners,
            ExerciseCatalogue course,
            Consumer<String> notices) {
        this.given = given;
        this.course = course;
        this.notices = notices;
        roster = new RosterIndex(learners);
        try {
            gather();
            List<PlatformFileName> names =
                    AmbiguousFileNames.read(entries.stream().map(Entry::node).toList(), roster);
            List<Upload> uploads = new ArrayList<>();
            for (int at = 0; at < names.size(); at++) {
                Entry entry = entries.get(at);
                Upload upload =
                        Upload.of(entry.node, entry.place, names.get(at), course.exercises());
                if (upload.asPosted()
                        && !upload.name().isFromAPlatform()
                        && !isSomeones(entry.node)) {
                    notices.accept("Left out: " + upload.fileName() + " is the assignment itself.");
                } else {
                    uploads.add(upload);
                }
            }
            if (uploads.isEmpty()) {
                throw new CourseworkException(given + " has nothing in it to grade.");
            }
            submissions = SubmissionList.of(uploads, learners);
        } catch (RuntimeException e) {
            close();
            throw e;
        }
    }

    private void gather() {
        if (!Files.exists(given)) {
            throw new CourseworkException(given + ": there is no such folder.");
        }
        try {
            List<DiskOrArchiveEntry> top = inside(DiskOrArchiveEntry.at(given));
            if (isWorkspace(top)) {
                throw new CourseworkException(given + " is one workspace. " + WANTED);
            }
            gather(top, given.toString(), 0);
        } catch (IOException e) {
            throw new CourseworkException(
                    "%s cannot be read: %s. %s".formatted(given, FileFailures.cause(e), WANTED));
        }
        if (entries.isEmpty()) {
            throw new CourseworkException(given + " has nothing in it to grade.");
        } else if (entries.size() > 4 * Roster.MOST) {
            throw new CourseworkException(
                    given
                            + " holds more than "
                            + 4 * Roster.MOST
                            + " files and folders, the limit.");
        }
    }

    private void gather(List<DiskOrArchiveEntry> children, String place, int depth) {
        assignment = assignment.or(() -> assignmentAmong(children));
        List<DiskOrArchiveEntry> work = children.stream().filter(this::couldBeWork).toList();
        for (DiskOrArchiveEntry child : work) {
            String its = place.replaceFirst("[/\\\\]?$", "/") + child.name();
            List<DiskOrArchiveEntry> others =
                    depth < DEEPEST ? classInside(child, work.size() == 1) : List.of();
            if (others.isEmpty()) {
                entries.add(new Entry(child, its));
            } else {
                gather(others, its, depth + 1);
            }
        }
    }

    private boolean couldBeWork(DiskOrArchiveEntry child) {
        String name = LearnerNames.tidy(child.name());
        if (name.startsWith(".") || name.equals("__MACOSX") || FeedbackPages.isZip(child)) {
            return false;
        } else if (child instanceof DiskOrArchiveEntry.Folder) {
            return Stream.of(FeedbackPages.MARKER, JPlagFolder.MARKER)
                    .allMatch(it -> named(insideOrNothing(child), it).isEmpty());
        } else if (PlatformFileName.of(name).isFromAPlatform()) {
            return true;
        } else if (name.matches("(?i).*\\.(csv|html|json|db|ini)")) {
            return false;
        } else if (name.matches("(?i).*((?<!\\.java)\\.txt|\\.(md|adoc|tsv|xlsx?|ods|xml|log|sh))")
                && roster.mentionedIn(Upload.stem(name)).isEmpty()) {
            notices.accept("Left out: " + name + " is not an answer, a folder or an archive.");
            return false;
        }
        return true;
    }

    /** What is in a folder or an archive, if that is several learners' work and not one's. */
    private List<DiskOrArchiveEntry> classInside(DiskOrArchiveEntry node, boolean alone) {
        if (isSomeones(node)
                || !(node instanceof DiskOrArchiveEntry.Folder
                        || ArchiveReader.hasItsEnding(node.name()))) {
            return List.of();
        }
        int open = archives.size();
        List<DiskOrArchiveEntry> children = insideOrNothing(node);
        if (holdsAClass(children, alone, 0)) {
            return children;
        } else if (archives.size() > open) {
            archives.removeLast().close();
        }
        return List.of();
    }

    private boolean holdsAClass(List<DiskOrArchiveEntry> children, boolean alone, int depth) {
        List<DiskOrArchiveEntry> shown =
                children.stream().filter(it -> !it.name().matches("\\..*|__MACOSX")).toList();
        List<PlatformFileName> sent =
                shown.stream()
                        .map(it -> PlatformFileName.of(it.name()))
                        .filter(PlatformFileName::isFromAPlatform)
                        .toList();
        if (isWorkspace(children)) {
            return false;
        } else if (!alone) {
            return sent.size() * 2 > shown.size()
                    && sent.stream().map(PlatformFileName::id).distinct().count() > 1;
        }
        List<DiskOrArchiveEntry> folders =
                shown.stream().filter(DiskOrArchiveEntry.Folder.class::isInstance).toList();
        boolean zipped = !Files.isDirectory(given);
        return shown.stream().anyMatch(this::isSomeones)
                || folders.stream().filter(it -> isWorkspace(insideOrNothing(it))).count() > 1
                || (zipped
                        && !shown.isEmpty()
                        && shown.stream().noneMatch(it -> it.name().matches("src|.*\\.java")))
                || (shown.size() == 1
                        && folders.size() == 1
                        && depth < DEEPEST
                        && holdsAClass(insideOrNothing(folders.getFirst()), true, depth + 1));
    }

    private boolean isSomeones(DiskOrArchiveEntry node) {
        String name = LearnerNames.tidy(node.name());
        return PlatformFileName.of(name).isFromAPlatform() || !roster.mentionedIn(name).isEmpty();
    }

    /** As the kit makes it, or as {@code submit} packs it. */
    private boolean isWorkspace(List<DiskOrArchiveEntry> children) {
        return assignmentAmong(children)
                        .filter(it -> it.isPosted() || !it.learner().isEmpty())
                        .isPresent()
                || named(children, "exercises")
                        .map(this::insideOrNothing)
                        .orElse(List.of())
                        .stream()
                        .filter(DiskOrArchiveEntry.Folder.class::isInstance)
                        .anyMatch(it -> named(insideOrNothing(it), "src").isPresent());
    }

    private static Optional<Assignment> assignmentAmong(List<DiskOrArchiveEntry> children) {
        return named(children, Assignment.FILE)
                .flatMap(it -> NestedFileCollector.of(it, _ -> true).items().stream().findFirst())
                .flatMap(it -> Assignment.parse(it.text()));
    }

    private static Optional<DiskOrArchiveEntry> named(
            List<DiskOrArchiveEntry> children, String name) {
        return children.stream().filter(it -> it.name().equals(name)).findFirst();
    }

    private List<DiskOrArchiveEntry> inside(DiskOrArchiveEntry node) throws IOException {
        return switch (node) {
            case DiskOrArchiveEntry.Folder folder -> folder.children().get();
            case DiskOrArchiveEntry.File file -> {
                archives.add(new ArchiveReader(file, this::charge));
                yield archives.getLast().top().children().get();
            }
            case DiskOrArchiveEntry.Link _ -> throw new IOException("it is not a folder or a file");
        };
    }

    /** What cannot be opened is reported when it is read as a learner's. */
    private List<DiskOrArchiveEntry> insideOrNothing(DiskOrArchiveEntry node) {
        try {
            return inside(node);
        } catch (IOException _) {
            return List.of();
        }
    }

    private void charge(long bytes) throws ArchiveReader.TooLarge {
        unpacked += bytes;
        if (unpacked > MOST_BYTES) {
            throw new ArchiveReader.TooLarge("it unpacks to over 4 GB, the limit");
        }
    }

    static List<Path> children(Path folder) {
        try (Stream<Path> all = Files.isDirectory(folder) ? Files.list(folder) : Stream.empty()) {
            return all.sorted().toList();
        } catch (IOException | UncheckedIOException _) {
            throw new CourseworkException(
                    folder + ": this folder cannot be read. Check its permissions.");
        }
    }

    public List<Submission> submissions() {
        return submissions;
    }

    /** What the class was set, by its folder or else by what most handed in. */
    public List<Exercise> assigned() {
        if (assignment.isPresent()) {
            return AssignedExerciseFinder.within(course, assignment.get().exercises());
        }
        List<Exercise> set =
                AssignedExerciseFinder.within(
                        course, AssignedExerciseFinder.of(submissions, notices));
        return course.exercises().stream().filter(set::contains).toList();
    }

    /**
     * Whether most of the work is on a teacher's course, whose exercises may share the kit's ids.
     */
    public boolean needsCourse() {
        List<Upload> work =
                submissions.stream()
                        .flatMap(it -> it.uploads().stream())
                        .filter(it -> it.needsCourse() || !it.worked().isEmpty())
                        .toList();
        return work.stream().filter(Upload::needsCourse).count() * 2 > work.size();
    }

    /** By the learner's name or ID, or the name of their folder or zip. */
    public Submission find(String name) {
        String key = LearnerNames.key(LearnerNames.tidy(name));
        List<Function<Submission, Stream<String>>> namings =
                List.of(
                        it -> Stream.of(it.owner().handle()),
                        it -> Stream.of(it.owner().name(), it.owner().id()),
                        it ->
                                it.uploads().stream()
                                        .flatMap(up -> Stream.of(up.fileName(), up.stem())));
        for (Function<Submission, Stream<String>> names : namings) {
            for (Submission submission : submissions) {
                if (names.apply(submission).map(LearnerNames::key).anyMatch(key::equals)) {
                    return submission;
                }
            }
        }
        throw new CourseworkException(
                "%s has nothing from '%s'. Give a name from the grades, such as '%s'."
                        .formatted(given, name, submissions.getFirst().owner().name()));
    }

    @Override
    public void close() {
        archives.forEach(ArchiveReader::close);
    }
}
