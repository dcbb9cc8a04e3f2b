package backtrack.cli.lessons;

import static org.assertj.core.api.Assertions.assertThat;

import backtrack.cli.CommandResult;
import backtrack.exercise.CourseFolder;
import backtrack.exercise.Exercise;
import backtrack.exercise.ExerciseCatalogue;
import backtrack.exercise.LearnerExercises;
import backtrack.exercise.LessonStorageKeys;
import backtrack.lesson.Course;
import backtrack.lesson.Lesson;
import backtrack.lesson.LessonException;
import backtrack.lesson.SourceLocation;
import backtrack.terminal.ExitStatus;
import backtrack.workspace.LessonEdits;
import backtrack.workspace.Workspace;

import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A teacher's course that takes lessons from the kit. It relies on their ids, not their words. */
class CourseOnTheKitsTest {
    private final Course kits = Course.bundled();
    private final List<Exercise> ofSets = ExerciseCatalogue.bundled().ofLesson("sets");

    @TempDir Path top;
    private Path folder;

    @BeforeEach
    void makeFolder() throws IOException {
        folder = Files.createDirectory(top.resolve("course"));
    }

    private Path kits(String id) {
        return kits.find(id).orElseThrow().file();
    }

    private Path write(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }

    private CommandResult make(String kind, String name) {
        return CommandResult.of("new", kind, name, "--course", folder);
    }

    private static Lesson.Link link(String target) {
        return new Lesson.Link(target, new SourceLocation("", 0));
    }

    private static List<String> ids(List<Exercise> exercises) {
        return exercises.stream().map(Exercise::id).toList();
    }

    @Test
    void theOutlineChoosesOrdersReplacesAndAdds() throws IOException, LessonException {
        write("course.txt", "# Ours\r\nmaps\r\npart: Week 2\r\nmine  # new\r\n03-sets.adoc\r\n");
        Path mine = write("mine.adoc", "= Mine\n\nWords.\n");
        Path unlisted = write("a.adoc", "= A\n\nWords.\n");
        assertThat(make("lesson", "sets").status()).isEqualTo(ExitStatus.DONE);
        Path sets = folder.resolve(kits("sets").getFileName());

        Course course = Course.in(folder);
        assertThat(course.files())
                .containsExactly(kits("maps"), mine, sets, unlisted, kits("glossary"));
        assertThat(course.entries().stream().map(it -> it.place().part()))
                .containsExactly(
                        kits.find("maps").orElseThrow().place().part(), "Week 2", "Week 2", "");
        assertThat(course.follow(link("03-sets.adoc#any"))).contains(sets);
        assertThat(course.follow(link("02-lists.adoc"))).contains(kits("lists"));
        assertThat(course.follow(link("nowhere.adoc"))).isEmpty();
        assertThat(
                        ExerciseCatalogue.of(course).exercises().stream()
                                .map(Exercise::lesson)
                                .distinct())
                .containsExactly("maps", "sets");
    }

    @Test
    void aBadLineIsRefusedWithItsPlace() throws IOException {
        write("course.txt", "sets\nmapz\n");
        CommandResult unknown = CommandResult.of("lessons", "--course", folder);
        assertThat(unknown.status()).isEqualTo(ExitStatus.BAD_INPUT);
        assertThat(unknown.err()).contains("course.txt, line 2", "\"mapz\"", "maps");
        write("course.txt", "sets\n\nsets\n");
        assertThat(CommandResult.of("lessons", "--course", folder).err())
                .contains("line 3", "twice");
        write("course.txt", "sets\nwithout: nothing-such\n");
        CommandResult verified = CommandResult.of("verify", folder);
        assertThat(verified.status()).isEqualTo(ExitStatus.NO);
        assertThat(verified.out()).contains("line 2", "nothing-such");
    }

    @Test
    void anExerciseOfTheKitsCanBeReplacedOrLeftOut() throws IOException, LessonException {
        write("course.txt", "sets\nwithout: " + ofSets.get(1).id());
        assertThat(make("exercise", ofSets.getFirst().id()).status()).isEqualTo(ExitStatus.DONE);
        List<Exercise> exercises = ExerciseCatalogue.in(folder).exercises();
        assertThat(exercises).hasSize(ofSets.size() - 1);
        assertThat(ids(exercises)).doesNotContain(ofSets.get(1).id());
        assertThat(exercises.getFirst().starter())
                .startsWith(folder)
                .hasSameTextualContentAs(ofSets.getFirst().starter());
        assertThat(exercises.getLast().isBorrowed()).isTrue();
    }

    @Test
    void withNoOutlineACopyKeepsItsLinksAndExercisesAndANamesakeGetsNone()
            throws IOException, LessonException {
        Path copy = write("01-sets.adoc", Files.readString(kits("sets")) + "\nMore.\n");
        Path namesake = write("05-maps.adoc", "= Maps\n\nOf the world.\n");
        Course course = Course.in(folder);
        assertThat(course.files()).containsExactly(copy, namesake);
        assertThat(course.follow(link("glossary.adoc"))).contains(kits("glossary"));
        assertThat(ids(ExerciseCatalogue.of(course).exercises())).isEqualTo(ids(ofSets));
    }

    @Test
    void aLearnersWorkComesWithThemIntoTheCourse() throws IOException, LessonException {
        write("course.txt", "sets\nmaps\n");
        make("lesson", "sets");
        Course course = Course.in(folder);
        LessonEdits edits = new LessonEdits(Map.of("cell", "int mine;"), List.of(), Set.of());
        try (Workspace workspace = Workspace.at(top.resolve("work"))) {
            var before =
                    new LearnerExercises(
                            ExerciseCatalogue.bundled().only(ofSets), workspace, _ -> {});
            before.prepare();
            Files.writeString(before.file(ofSets.getFirst()), "// Mine.\n");
            workspace.save("sets", edits);
            workspace.save("maps", edits);

            LessonStorageKeys keys = new LessonStorageKeys(workspace);
            for (Course.Entry entry : course.entries()) {
                assertThat(workspace.load(keys.of(course.read(entry.file())))).isEqualTo(edits);
            }
            var after = new LearnerExercises(ExerciseCatalogue.of(course), workspace, _ -> {});
            after.prepare();
            assertThat(after.read(after.catalogue().exercises().getFirst()))
                    .isEqualTo("// Mine.\n");
        }
    }

    @Test
    void twoCoursesThatBuildOnTheKitsKeepTheirWorkApart() throws IOException {
        Path other = Files.createDirectory(top.resolve("other"));
        Files.writeString(other.resolve("course.txt"), "sets\n");
        write("course.txt", "sets\n");
        Path work = top.resolve("work");
        assertThat(new CourseFolder(folder).open(work, _ -> {}, _ -> {}))
                .isNotEqualTo(new CourseFolder(other).open(work, _ -> {}, _ -> {}));
    }

    @Test
    void anAssignmentCarriesTheKitsExerciseAndOnlyNamesItsLesson() throws IOException {
        write("course.txt", "maps\nsecret\nsets\n");
        write("secret.adoc", "= Next week\n\nWords.\n");
        Path roster = Files.writeString(top.resolve("class.txt"), "Name\nPupil\n");
        String id = ofSets.getFirst().id();
        CommandResult assigned =
                CommandResult.of(
                        "assign",
                        "--course",
                        folder,
                        "--roster",
                        roster,
                        "--exercises",
                        id,
                        "--puzzles",
                        "none",
                        "--out",
                        top.resolve("out"),
                        "--workspace",
                        top.resolve("work"));
        assertThat(assigned.status()).as(assigned.err()).isEqualTo(ExitStatus.DONE);
        Path theirs = top.resolve("out/Pupil");
        assertThat(CommandResult.of("lessons", "--json", "--workspace", theirs).json())
                .extracting(it -> it.get("id"))
                .containsExactly("sets");
        assertThat(CommandResult.of("exercises", "--json", "--workspace", theirs).json())
                .extracting(it -> it.get("id"))
                .containsExactly(id);
    }

    @Test
    void newMakesNothingIfAnyOfItsFilesIsThere() throws IOException {
        make("lesson", "Coins");
        Path lesson = write("21-coins.adoc", "= Mine\n");
        assertThat(make("lesson", "coins").status()).isEqualTo(ExitStatus.BAD_INPUT);
        assertThat(lesson).hasContent("= Mine");

        Files.createDirectories(folder.resolve("checks/coins"));
        Path tests = write("checks/coins/ChangeTest.java", "mine");
        assertThat(make("exercise", "change").err()).contains("ChangeTest.java is there already");
        assertThat(tests).hasContent("mine");
        assertThat(folder.resolve("exercises")).doesNotExist();
        assertThat(make("lesson", "../out").status()).isEqualTo(ExitStatus.BAD_INPUT);
    }
}
