package backtrack.exercise;

import backtrack.lesson.TextFileReader;
import backtrack.workspace.LearnerProject;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;

/** Finds the one Maven project that holds each exercise's answer and progress. */
final class ExerciseProjects {
    private record Place(Path workspace, Path course) {}

    private final ExerciseCatalogue catalogue;
    private final Path workspace;
    private final List<AssignedFolder> linked;
    private final Consumer<String> notices;
    private final Map<Exercise, Place> places = new ConcurrentHashMap<>();
    private final Map<Place, LearnerProject> projects = new ConcurrentHashMap<>();
    private volatile boolean refused;

    ExerciseProjects(
            ExerciseCatalogue catalogue,
            Path workspace,
            List<AssignedFolder> linked,
            Consumer<String> notices) {
        this.catalogue = catalogue;
        this.workspace = workspace;
        this.linked = linked;
        this.notices = notices;
    }

    LearnerProject of(Exercise exercise) {
        return projects.computeIfAbsent(
                place(exercise),
                place -> {
                    Path folder = place.workspace();
                    if (!catalogue.isKitsOwn(exercise)) {
                        CourseFolder course = new CourseFolder(place.course());
                        String name = course.open(folder, notices, this::refuse);
                        folder = folder.resolve("courses", name);
                    }
                    return new LearnerProject(folder, notices);
                });
    }

    /**
     * What the learner's copy starts as. For one of the kit's in a teacher's course, that is what
     * they had written before they had that course.
     */
    String firstText(Exercise exercise) {
        String starter = Exercise.read(exercise.starter());
        Path file = Path.of(exercise.lesson(), exercise.name() + ".java");
        Path earlier = workspace.resolve("exercises", exercise.id(), "src").resolve(file);
        Path kits = ExerciseCatalogue.home().resolve("exercises").resolve(file);
        return !catalogue.isKitsOwn(exercise)
                        && TextFileReader.tryRead(kits).equals(Optional.of(starter))
                ? TextFileReader.tryRead(earlier).orElse(starter)
                : starter;
    }

    /** Whether it is kept in an assigned folder that the workspace links to. */
    boolean isLinked(Exercise exercise) {
        return !place(exercise).workspace().equals(workspace);
    }

    private Place place(Exercise exercise) {
        return places.computeIfAbsent(
                exercise, _ -> new Place(workspaceOf(exercise), exercise.course()));
    }

    private Path workspaceOf(Exercise exercise) {
        return linked.stream()
                .filter(it -> it.holds(exercise, catalogue.isKitsOwn(exercise)))
                .map(AssignedFolder::path)
                .findFirst()
                .orElse(workspace);
    }

    /** Tells the learner of something that the disk would not take. */
    void refuse(String why) {
        refused = true;
        notices.accept(why);
    }

    boolean areSaved() {
        return !refused && projects.values().stream().allMatch(LearnerProject::isSaved);
    }
}
