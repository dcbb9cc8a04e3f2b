package backtrack.exercise;

import backtrack.kernel.Suite;
import backtrack.lesson.Digest;
import backtrack.workspace.Project;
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
public final class Desk {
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

    private final Catalogue catalogue;
    private final Project project;
    private final Consumer<String> notices;

    /** Writes nothing until {@link #prepare}. The notices are for the learner to read. */
    public Desk(Catalogue catalogue, Workspace workspace, Consumer<String> notices) {
        this.catalogue = catalogue;
        this.notices = notices;
        project = workspace.project(catalogue.projectFolder(), notices);
    }

    public Catalogue catalogue() {
        return catalogue;
    }

    /** The folder for an IDE to open. */
    public Path folder() {
        return project.folder();
    }

    /** Adds the exercises that are missing, and updates the tests. It touches no answer. */
    public void prepare() {
        Map<Path, String> learners = new LinkedHashMap<>();
        Map<Path, String> kits = new LinkedHashMap<>();
        for (Exercise exercise : catalogue.exercises()) {
            Path tests = module(exercise).resolve("test");
            learners.put(file(exercise), Exercise.read(exercise.starter()));
            kits.put(
                    tests.resolve(exercise.name() + "Test.java"),
                    whole(Exercise.read(exercise.tests())));
            for (Suite.Source source : Catalogue.support(exercise)) {
                kits.put(tests.resolve("support").resolve(source.name()), whole(source.text()));
            }
            kits.put(module(exercise).resolve("pom.xml"), Poms.module(exercise));
        }
        kits.put(folder().resolve("pom.xml"), Poms.root(catalogue.exercises()));
        learners.put(folder().resolve(".mvn/maven.config"), "--fail-at-end\n");
        try {
            project.furnish(learners, kits);
        } catch (UncheckedIOException e) {
            // What is there can still be checked.
            if (catalogue.exercises().stream().map(this::file).noneMatch(Files::exists)) {
                throw e;
            }
            notices.accept(e.getMessage());
        }
    }

    private static String whole(String text) {
        return text.stripTrailing() + "\n";
    }

    private Path module(Exercise exercise) {
        return folder().resolve("exercises").resolve(exercise.id());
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
        return project.replace(file(exercise), text, loaded);
    }

    /** Puts the starter back, and gives the backup if there was any work to keep. */
    public Optional<Path> reset(Exercise exercise) {
        String starter = Exercise.read(exercise.starter());
        Optional<Path> backup = project.replace(file(exercise), starter, starter);
        project.update(it -> it.withoutPass(exercise.id()).withHints(exercise.id(), 0));
        return backup;
    }

    /** A pass lasts for as long as the answer is the one that passed. */
    public Status status(Exercise exercise) {
        try {
            String answer = read(exercise);
            String pass = project.progress().passed().get(exercise.id());
            if (Digest.of(answer).equals(pass)
                    || (pass != null && pass.equals(digestWithHelpers(exercise, answer)))) {
                return Status.PASSED;
            }
            return answer.equals(Exercise.read(exercise.starter())) ? Status.NEW : Status.STARTED;
        } catch (ExerciseException _) {
            return Files.exists(file(exercise)) ? Status.STARTED : Status.NEW;
        }
    }

    public void record(Verdict verdict) {
        String id = verdict.exercise().id();
        String digest =
                verdict.helpers().isEmpty()
                        ? Digest.of(verdict.answer())
                        : digestWithHelpers(verdict.exercise(), verdict.answer());
        if (verdict.conclusive()) {
            project.update(it -> verdict.passed() ? it.withPass(id, digest) : it.withoutPass(id));
        }
    }

    private String digestWithHelpers(Exercise exercise, String answer) {
        return Digest.of(
                HelperFiles.beside(file(exercise)).stream()
                        .map(Suite.Source::text)
                        .collect(Collectors.joining("", answer, "")));
    }

    /** The hints that have been shown. */
    public List<Hints.Hint> hints(Exercise exercise) {
        int shown = project.progress().hints().getOrDefault(exercise.id(), 0);
        return Hints.of(exercise).subList(0, Math.clamp(shown, 0, Hints.COUNT));
    }

    /** The same with one more, if there is one. */
    public List<Hints.Hint> anotherHint(Exercise exercise) {
        int shown = Math.min(hints(exercise).size() + 1, Hints.COUNT);
        project.update(it -> it.withHints(exercise.id(), shown));
        return hints(exercise);
    }

    /** The one that was last worked on and has not passed, or else the first that has not. */
    public Optional<Exercise> current() {
        Map<Status, List<Exercise>> all =
                catalogue.exercises().stream().collect(Collectors.groupingBy(this::status));
        return all.getOrDefault(Status.STARTED, List.of()).stream()
                .max(Comparator.comparingLong(it -> file(it).toFile().lastModified()))
                .or(() -> all.getOrDefault(Status.NEW, List.of()).stream().findFirst());
    }

    /** The next that has not passed, going round to the start if need be. */
    public Optional<Exercise> after(Exercise exercise) {
        List<Exercise> all = catalogue.exercises();
        int at = all.indexOf(exercise);
        return Stream.concat(all.stream().skip(at + 1L), all.stream().limit(at))
                .filter(it -> status(it) != Status.PASSED)
                .findFirst();
    }
}
