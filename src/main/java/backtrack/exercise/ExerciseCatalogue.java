package backtrack.exercise;

import backtrack.kernel.protocol.AnswerWithTests;
import backtrack.lesson.Course;
import backtrack.lesson.CourseOutline;
import backtrack.lesson.LessonException;
import backtrack.platform.KitFolder;
import backtrack.platform.SpellingSuggestion;
import backtrack.workspace.WorkFile;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The exercises of one course, in the order of its lessons. A broken one blocks no other. */
public final class ExerciseCatalogue {
    private final Path root;
    private final boolean bundled;
    private final List<Exercise> exercises = new ArrayList<>();
    private final List<String> faults = new ArrayList<>();

    private ExerciseCatalogue(Course course) {
        bundled = course.isBundled();
        root = bundled ? home().toAbsolutePath().normalize() : course.folder();
        List<String> lessons = course.ids();
        for (Path lesson : list(this.root.resolve("exercises"))) {
            if (name(lesson).endsWith(".java")) {
                faults.add(
                        lesson
                                + ": a starter goes in a folder that is named after its lesson's"
                                + " id.");
            }
            starters(lesson).forEach(starter -> add(name(lesson), starter));
        }
        // An assignment carries all that it sets, the kit's too.
        if (!bundled && !root.endsWith(WorkFile.FROM_TEACHER)) {
            borrow(course);
        }
        exercises.sort(
                Comparator.comparingLong(
                                (Exercise it) ->
                                        Integer.toUnsignedLong(lessons.indexOf(it.lesson())))
                        .thenComparing(Exercise::lesson)
                        .thenComparing(it -> it.notes().review())
                        .thenComparingInt(it -> it.notes().order()));
    }

    /** The kit's exercises come with its lessons, unless the course has its own of that name. */
    private void borrow(Course course) {
        List<String> lessons = course.idsFromKit();
        if (lessons.isEmpty()) {
            return;
        }
        ExerciseCatalogue kits = bundled();
        List<Exercise> wanted = new ArrayList<>(kits.exercises);
        List<String> ids = wanted.stream().map(Exercise::id).toList();
        for (var unwanted :
                course.outline().map(CourseOutline::without).orElse(Map.of()).entrySet()) {
            String id = unwanted.getKey();
            kits.find(id).ifPresent(wanted::remove);
            wanted.removeAll(kits.ofLesson(id));
            if (kits.find(id).isEmpty() && kits.ofLesson(id).isEmpty()) {
                faults.add(
                        unwanted.getValue()
                                .say(
                                        "the kit has no exercise \""
                                                + id
                                                + "\"."
                                                + SpellingSuggestion.hint(id, ids)));
            }
        }
        for (Exercise it : wanted) {
            if (lessons.contains(it.lesson()) && find(it.id()).isEmpty()) {
                exercises.add(new Exercise(it.root(), root, it.lesson(), it.name(), it.notes()));
            }
        }
    }

    private ExerciseCatalogue(ExerciseCatalogue whole, List<Exercise> chosen) {
        root = whole.root;
        bundled = whole.bundled;
        exercises.addAll(chosen);
    }

    /** The same course with only these of its exercises. */
    public ExerciseCatalogue only(List<Exercise> chosen) {
        return new ExerciseCatalogue(this, chosen);
    }

    /**
     * What a learner has in a workspace where they named no course. That is the kit's course, after
     * whatever their assignments have carried of a teacher's. An assigned folder has only the
     * latter.
     */
    public ExerciseCatalogue withCarried(Path workspace) {
        if (!bundled) {
            return this;
        }
        ExerciseCatalogue all = only(List.of());
        for (Path course : CourseFolder.carriedTo(workspace)) {
            ExerciseCatalogue carried = new ExerciseCatalogue(Course.asFarAsReadable(course));
            carried.exercises.forEach(all::addUnlessNamed);
            all.faults.addAll(carried.faults);
        }
        if (all.exercises.isEmpty()
                || AssignedFolder.at(workspace)
                        .filter(AssignedFolder::isOfTeachersCourse)
                        .isEmpty()) {
            exercises.forEach(all::addUnlessNamed);
            all.faults.addAll(faults);
        }
        return all;
    }

    private void addUnlessNamed(Exercise exercise) {
        if (exercises.stream().noneMatch(it -> it.name().equalsIgnoreCase(exercise.name()))) {
            exercises.add(exercise);
        }
    }

    static List<Exercise> exercisesIn(Path course) {
        return new ExerciseCatalogue(Course.asFarAsReadable(course)).exercises();
    }

    /** The kit's own. */
    public static ExerciseCatalogue bundled() {
        return new ExerciseCatalogue(Course.bundled());
    }

    /** A teacher's, in the folder of their lessons. It may have none. */
    public static ExerciseCatalogue in(Path course) throws LessonException {
        return new ExerciseCatalogue(Course.in(course));
    }

    /** Those that go with a course's lessons. */
    public static ExerciseCatalogue of(Course course) {
        return course.files().isEmpty() ? bundled() : new ExerciseCatalogue(course);
    }

    static Path home() {
        return KitFolder.path();
    }

    /** Among carried starters, a Java file is only there for a lesson to include. */
    private List<Path> starters(Path lesson) {
        String ending = root.endsWith(WorkFile.FROM_TEACHER) ? Exercise.STARTER : ".java";
        return list(lesson).stream().filter(it -> name(it).endsWith(ending)).toList();
    }

    private void add(String lesson, Path starter) {
        String name = name(starter).replaceFirst("\\.\\w+$", "");
        if (!name.matches("[A-Z][A-Za-z\\d]*") || !lesson.matches("[\\p{L}\\d][\\p{L}\\d_. -]*")) {
            faults.add(
                    starter
                            + ": name a starter with letters and digits, as in FreeColumns.java,"
                            + " and its folder with no signs but hyphens.");
            return;
        }
        try {
            Path notes = root.resolve("checks").resolve(lesson).resolve(name + ".txt");
            Exercise exercise = new Exercise(root, lesson, name, ExerciseNotesFile.read(notes));
            // Reading them now means that one which cannot be read is left out.
            Stream.of(starter, exercise.tests()).forEach(Exercise::read);
            Optional<Exercise> twin = find(exercise.id());
            if (twin.isPresent()) {
                faults.add(starter + ": " + twin.get().starter() + " has the same name.");
            } else {
                exercises.add(exercise);
            }
        } catch (ExerciseException e) {
            faults.add(e.getMessage());
        }
    }

    /** Where the starters are. */
    public Path folder() {
        return root.resolve("exercises");
    }

    public List<Exercise> exercises() {
        return List.copyOf(exercises);
    }

    public List<Exercise> ofLesson(String lesson) {
        return exercises.stream().filter(it -> it.lesson().equalsIgnoreCase(lesson)).toList();
    }

    /** By its id, its class, or the name or path of its file. */
    public Optional<Exercise> find(String name) {
        String wanted =
                plain(name.strip().replaceFirst(".*[/\\\\]", "").replaceFirst("\\.java$", ""));
        return exercises.stream().filter(it -> it.name().equalsIgnoreCase(wanted)).findFirst();
    }

    private static String plain(String name) {
        return name.replaceAll("[-_ ]", "").toLowerCase(Locale.ROOT);
    }

    /** Why some exercises were left out, each with its file. */
    public List<String> faults() {
        return List.copyOf(faults);
    }

    /** The model answers and tests that belong to no starter. */
    List<Path> strays() {
        List<Path> strays = new ArrayList<>();
        for (String folder : List.of("solutions", "checks")) {
            for (Path lesson : list(root.resolve(folder))) {
                for (Path file :
                        name(lesson).equals("support") ? List.<Path>of() : javaFiles(lesson)) {
                    String name =
                            folder.equals("checks")
                                    ? name(file).replace("Test.java", ".java")
                                    : name(file);
                    if (exercises.stream().noneMatch(it -> it.hiddenTests().equals(file))
                            && !Files.exists(
                                    root.resolve("exercises")
                                            .resolve(name(lesson))
                                            .resolve(name))) {
                        strays.add(file);
                    }
                }
            }
        }
        return strays;
    }

    public boolean isKitsOwn(Exercise exercise) {
        return bundled && exercise.root().equals(root);
    }

    /** The kit's support for tests, and the course's own if it has any. */
    static List<AnswerWithTests.Source> support(Exercise exercise, Path tests) {
        return support(List.of(exercise.course()), Exercise.read(tests).contains("Screen"));
    }

    /** The kit's, and over those the files of any other courses. */
    static List<AnswerWithTests.Source> support(List<Path> courses, boolean withScreen) {
        Map<String, Path> files = new TreeMap<>();
        for (Path folder : Stream.concat(Stream.of(home()), courses.stream()).toList()) {
            javaFiles(folder.resolve("checks/support"))
                    .forEach(file -> files.put(name(file), file));
        }
        if (!withScreen) {
            files.remove("Screen.java");
        }
        return files.values().stream().map(ExerciseCatalogue::source).toList();
    }

    static AnswerWithTests.Source source(Path file) {
        return new AnswerWithTests.Source(name(file), Exercise.read(file));
    }

    private static List<Path> javaFiles(Path folder) {
        return list(folder).stream().filter(file -> name(file).endsWith(".java")).toList();
    }

    static List<Path> list(Path folder) {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> all = Files.list(folder)) {
            return all.filter(file -> !name(file).startsWith(".")).sorted().toList();
        } catch (IOException | UncheckedIOException _) {
            throw new ExerciseException(
                    folder + ": this folder cannot be read. Check its permissions.");
        }
    }

    private static String name(Path file) {
        return String.valueOf(file.getFileName());
    }
}
