package backtrack.exercise;

import backtrack.kernel.protocol.AnswerWithTests;
import backtrack.lesson.TextDigest;
import backtrack.workspace.LearnerProject;
import backtrack.workspace.Workspace;

import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A learner's copies of a course's exercises, and their progress. Each exercise is a Maven module
 * of its own, so one that does not compile blocks no other.
 */
public final class LearnerExercises {
    /** The names are the JSON's. */
    public enum Status {
        NEW,
        STARTED,
        PASSED;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    private final ExerciseCatalogue catalogue;
    private final Path workspace;
    private final ExerciseProjects projects;
    private final List<Assignment> assignments;
    private final boolean damaged;

    /** Writes nothing until an exercise is used. The notices are for the learner to read. */
    public LearnerExercises(
            ExerciseCatalogue catalogue, Workspace workspace, Consumer<String> notices) {
        this.catalogue = catalogue;
        this.workspace = workspace.folder().normalize();
        damaged =
                Files.exists(this.workspace.resolve(Assignment.FILE))
                        && Assignment.in(this.workspace).isEmpty();
        KnownAssignedFolders known = new KnownAssignedFolders(this.workspace);
        projects = new ExerciseProjects(catalogue, this.workspace, known.folders(), notices);
        assignments = List.copyOf(known.assignments());
    }

    public ExerciseCatalogue catalogue() {
        return catalogue;
    }

    /** The current one is first. */
    public List<Assignment> assignments() {
        return assignments;
    }

    /** The exercises of the current assignment, if there is one. */
    public List<Exercise> assigned() {
        return assignments.isEmpty() ? List.of() : assignments.getFirst().within(catalogue);
    }

    /** Whether it is one of those, and they have all passed. */
    public boolean finishesAssignment(Exercise exercise) {
        List<Exercise> assigned = assigned();
        return assigned.contains(exercise)
                && assigned.stream().allMatch(it -> status(it) == Status.PASSED);
    }

    /** The folder for an IDE to open, to work on an exercise. */
    public Path folder(Exercise exercise) {
        return projects.of(exercise).folder();
    }

    /** False once the disk has refused something, of which the notices have been told. */
    public boolean isSaved() {
        return projects.areSaved();
    }

    /** Adds the exercises that are missing, and updates the tests. It touches no answer. */
    public void prepare() {
        catalogue.exercises().stream()
                .collect(
                        Collectors.groupingBy(
                                projects::of, LinkedHashMap::new, Collectors.toList()))
                .forEach(this::prepare);
    }

    private void prepare(LearnerProject project, List<Exercise> exercises) {
        Map<Path, String> learners = new LinkedHashMap<>();
        Map<Path, String> kits = new LinkedHashMap<>();
        for (Exercise exercise : exercises) {
            Path tests = module(exercise).resolve("test");
            learners.put(file(exercise), projects.firstText(exercise));
            kits.put(
                    tests.resolve(exercise.name() + "Test.java"),
                    whole(Exercise.read(exercise.tests())));
            for (AnswerWithTests.Source source :
                    ExerciseCatalogue.support(exercise, exercise.tests())) {
                kits.put(tests.resolve("support").resolve(source.name()), whole(source.text()));
            }
            kits.put(module(exercise).resolve("pom.xml"), MavenPoms.module(exercise));
        }
        // A linked folder may have more modules than those that are used from here.
        if (!projects.isLinked(exercises.getFirst())) {
            kits.put(project.folder().resolve("pom.xml"), MavenPoms.root(exercises));
            learners.put(project.folder().resolve(".mvn/maven.config"), "--fail-at-end\n");
        }
        try {
            project.furnish(learners, kits);
        } catch (UncheckedIOException e) {
            // What is there can still be checked.
            if (catalogue.exercises().stream().map(this::file).noneMatch(Files::exists)) {
                throw e;
            }
            projects.refuse(String.valueOf(e.getMessage()));
        }
    }

    private static String whole(String text) {
        return text.stripTrailing() + "\n";
    }

    private Path module(Exercise exercise) {
        return folder(exercise).resolve("exercises").resolve(exercise.id());
    }

    /** The learner's copy. */
    public Path file(Exercise exercise) {
        return module(exercise)
                .resolve("src")
                .resolve(exercise.lesson())
                .resolve(exercise.name() + ".java");
    }

    /** Its text, however an editor saved it. */
    public String read(Exercise exercise) {
        return Exercise.read(file(exercise));
    }

    /**
     * Saves an editor's text. If someone else has changed the file, their text is backed up.
     *
     * @param loaded what the editor last read or saved
     * @throws UncheckedIOException with a message for the learner, if the disk refuses
     */
    public Optional<Path> save(Exercise exercise, String text, String loaded) {
        return projects.of(exercise).replace(file(exercise), text, loaded);
    }

    /** Puts the starter back, and gives the backup if there was any work to keep. */
    public Optional<Path> reset(Exercise exercise) {
        String starter = Exercise.read(exercise.starter());
        Optional<Path> backup = projects.of(exercise).replace(file(exercise), starter, starter);
        projects.of(exercise)
                .update(it -> it.withoutPass(exercise.id()).withHints(exercise.id(), 0));
        return backup;
    }

    /** A pass lasts for as long as the answer is the one that passed. */
    public Status status(Exercise exercise) {
        try {
            String answer = read(exercise);
            String pass = projects.of(exercise).progress().passed().get(exercise.id());
            if (TextDigest.of(answer).equals(pass)
                    || (pass != null && pass.equals(digestWithHelpers(exercise, answer)))) {
                return Status.PASSED;
            }
            return answer.equals(Exercise.read(exercise.starter())) ? Status.NEW : Status.STARTED;
        } catch (ExerciseException _) {
            return Files.exists(file(exercise)) ? Status.STARTED : Status.NEW;
        }
    }

    public void record(CheckVerdict verdict) {
        String id = verdict.exercise().id();
        String digest =
                verdict.helpers().isEmpty()
                        ? TextDigest.of(verdict.answer())
                        : digestWithHelpers(verdict.exercise(), verdict.answer());
        if (verdict.conclusive()) {
            projects.of(verdict.exercise())
                    .update(it -> verdict.passed() ? it.withPass(id, digest) : it.withoutPass(id));
        }
    }

    private String digestWithHelpers(Exercise exercise, String answer) {
        return TextDigest.of(
                AnswerSiblingFiles.beside(file(exercise)).stream()
                        .map(AnswerWithTests.Source::text)
                        .collect(Collectors.joining("", answer, "")));
    }

    /**
     * Whether it was assigned without its model answer. A damaged assignment withholds them all.
     */
    public boolean isWithheld(Exercise exercise) {
        return damaged
                || assignments.stream()
                        .filter(it -> it.exercises().contains(exercise.id()))
                        .limit(1)
                        .anyMatch(it -> !it.answers());
    }

    /** Why the learner may not see the model answer, or any line of it, if they may not. */
    public Optional<String> whyNoAnswer(Exercise exercise) {
        if (isWithheld(exercise)) {
            return Optional.of(
                    damaged
                            ? workspace.resolve(Assignment.FILE)
                                    + " is damaged, so no model answer is shown."
                            : "This exercise was assigned to you, so its model answer is not"
                                    + " shown.");
        }
        return Files.exists(exercise.solution())
                ? Optional.empty()
                : Optional.of("This course came without the model answer.");
    }

    /**
     * The model answer.
     *
     * @throws ExerciseException if the learner may not see it
     */
    public ExerciseHints.Hint answer(Exercise exercise) {
        requireAnswer(exercise);
        return ExerciseHints.answer(exercise);
    }

    /** Throws unless the learner may see the model answer. */
    public void requireAnswer(Exercise exercise) {
        Optional<String> why = whyNoAnswer(exercise);
        if (why.isPresent()) {
            throw new ExerciseException(exercise.id() + ": " + why.get());
        }
    }

    /** Every hint that the learner can ask for. */
    public List<ExerciseHints.Hint> allHints(Exercise exercise) {
        return whyNoAnswer(exercise).isEmpty()
                ? ExerciseHints.of(exercise)
                : ExerciseHints.withoutAnswer(exercise);
    }

    /** The hints that have been shown. */
    public List<ExerciseHints.Hint> hints(Exercise exercise) {
        List<ExerciseHints.Hint> all = allHints(exercise);
        int shown = projects.of(exercise).progress().hints().getOrDefault(exercise.id(), 0);
        return all.subList(0, Math.clamp(shown, 0, all.size()));
    }

    /** The same with one more, if there is one. */
    public List<ExerciseHints.Hint> anotherHint(Exercise exercise) {
        int shown = hints(exercise).size() + 1;
        if (shown <= allHints(exercise).size()) {
            projects.of(exercise).update(it -> it.withHints(exercise.id(), shown));
        }
        return hints(exercise);
    }

    /** What was assigned comes before the rest. */
    private List<Exercise> inOrder() {
        return Stream.concat(assigned().stream(), catalogue.exercises().stream())
                .distinct()
                .toList();
    }

    /** The one that was last worked on and has not passed, or else the first that has not. */
    public Optional<Exercise> current() {
        Map<Status, List<Exercise>> all =
                inOrder().stream().collect(Collectors.groupingBy(this::status));
        return all.getOrDefault(Status.STARTED, List.of()).stream()
                .max(Comparator.comparingLong(it -> file(it).toFile().lastModified()))
                .or(() -> all.getOrDefault(Status.NEW, List.of()).stream().findFirst());
    }

    /** The next that has not passed, going round to the start if need be. */
    public Optional<Exercise> after(Exercise exercise) {
        List<Exercise> all = inOrder();
        int at = all.indexOf(exercise);
        List<Exercise> assigned = assigned();
        return Stream.concat(all.stream().skip(at + 1L), all.stream().limit(at))
                .sorted(Comparator.comparing(it -> !assigned.contains(it)))
                .filter(it -> status(it) != Status.PASSED)
                .findFirst();
    }
}
