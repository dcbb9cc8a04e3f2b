package backtrack.exercise;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import backtrack.lesson.LessonException;
import backtrack.workspace.Workspace;

import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

class LearnerExercisesTest {
    private static final String NOTES =
            "order: 1\nkind: fill in\nnudge: Look\n  again.\nidea: Add.\n";

    private final List<String> notices = new ArrayList<>();

    @TempDir Path course;
    @TempDir Path home;

    @BeforeEach
    void writeACourse() throws IOException {
        add("First");
    }

    private void add(String name) throws IOException {
        write(
                course.resolve("exercises/sums/" + name + ".java"),
                "// Add.\nclass " + name + " {}\n");
        write(
                course.resolve("solutions/sums/" + name + ".java"),
                "class " + name + " {\nint sum;\n}\n");
        write(course.resolve("checks/sums/" + name + "Test.java"), "class " + name + "Test {}\n");
        write(course.resolve("checks/sums/" + name + ".txt"), NOTES);
    }

    private static void write(Path file, String text) throws IOException {
        Files.createDirectories(file.getParent());
        Files.writeString(file, text);
    }

    private LearnerExercises open() throws LessonException {
        LearnerExercises work =
                new LearnerExercises(
                        ExerciseCatalogue.in(course), Workspace.at(home), notices::add);
        work.prepare();
        return work;
    }

    private static Exercise first(LearnerExercises work) {
        return work.catalogue().find("first").orElseThrow();
    }

    @Test
    void aNewerCourseAddsExercisesAndUpdatesTestsAndLeavesAnswers() throws Exception {
        LearnerExercises old = open();
        Files.writeString(old.file(first(old)), "mine");
        add("Second");
        write(first(old).starter(), "// Newer.\n");
        write(first(old).tests(), "class Newer {}");
        LearnerExercises work = open();
        assertThat(work.file(first(work))).hasContent("mine");
        assertThat(work.catalogue().exercises())
                .extracting(work::status)
                .containsExactly(LearnerExercises.Status.STARTED, LearnerExercises.Status.NEW);
        assertThat(work.folder(first(work)).resolve("exercises/first/test/FirstTest.java"))
                .content()
                .startsWith("class Newer");
        assertThat(work.folder(first(work)).resolve("pom.xml"))
                .content()
                .contains("<module>exercises/second<");
        assertThat(notices).isEmpty();
    }

    @Test
    void anEditedTestStaysUntilThereIsANewOneAndIsThenBackedUp() throws Exception {
        LearnerExercises work = open();
        Path copy = work.folder(first(work)).resolve("exercises/first/test/FirstTest.java");
        Files.writeString(copy, "// mine\n" + Files.readString(copy));
        open();
        assertThat(copy).content().startsWith("// mine");
        write(first(work).tests(), "class Newer {}");
        open();
        assertThat(work.folder(first(work)).resolve("backups/FirstTest-1.java"))
                .content()
                .startsWith("// mine");
        assertThat(notices).singleElement().asString().contains("FirstTest-1.java");
    }

    @Test
    void someoneElsesPomIsLeftAlone() throws Exception {
        LearnerExercises work = open();
        Path pom = work.folder(first(work)).resolve("pom.xml");
        Files.writeString(pom, "<project/>");
        open();
        assertThat(pom).hasContent("<project/>");
        assertThat(notices).singleElement().asString().contains("not backtrack's");
    }

    @Test
    void everyResetKeepsItsOwnBackup() throws Exception {
        LearnerExercises work = open();
        assertThat(work.reset(first(work))).isEmpty();
        List<Path> backups = new ArrayList<>();
        for (String answer : List.of("one", "two")) {
            Files.writeString(work.file(first(work)), answer);
            backups.add(work.reset(first(work)).orElseThrow());
        }
        assertThat(backups).extracting(Files::readString).containsExactly("one", "two");
        assertThat(work.status(first(work))).isEqualTo(LearnerExercises.Status.NEW);
    }

    @Test
    void twoCopiesOfTheKitLoseNeitherTextNorProgress() throws Exception {
        add("Second");
        LearnerExercises one = open();
        LearnerExercises other = open();
        String loaded = one.read(first(one));
        assertThat(one.save(first(one), "from one", loaded)).isEmpty();
        assertThat(other.save(first(one), "from the other", loaded).orElseThrow())
                .hasContent("from one");
        one.anotherHint(first(one));
        other.anotherHint(other.catalogue().find("second").orElseThrow());
        one.anotherHint(first(one));
        LearnerExercises later = open();
        assertThat(later.catalogue().exercises())
                .extracting(it -> later.hints(it).size())
                .containsExactly(2, 1);
    }

    @Test
    void damagedProgressIsSetAsideWithAMessage() throws Exception {
        LearnerExercises work = open();
        Files.writeString(
                work.folder(first(work)).resolve("progress.json"), "{\"format\": 1, \"passed\": [");
        assertThat(work.anotherHint(first(work)))
                .extracting(ExerciseHints.Hint::text)
                .containsExactly("Look again.");
        assertThat(work.folder(first(work)).resolve("progress.damaged-1.json")).exists();
        assertThat(notices).singleElement().asString().contains("is damaged");
    }

    @Test
    void aWorkspaceThatCannotBeWrittenSaysWhy() throws Exception {
        Files.writeString(home.resolve("courses"), "in the way");
        assertThatThrownBy(this::open)
                .isInstanceOf(UncheckedIOException.class)
                .hasMessageStartingWith("Cannot save " + home);
    }

    @Test
    void aStarterSavedOnWindowsIsStillNew() throws Exception {
        LearnerExercises work = open();
        Files.writeString(
                work.file(first(work)), "\uFEFF" + work.read(first(work)).replace("\n", "\r\n"));
        assertThat(work.status(first(work))).isEqualTo(LearnerExercises.Status.NEW);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            textBlock =
                    """
                    hint: x                | line 6: a line starts with
                    review: maybe          | line 6: `review:` needs yes or no
                    order: 2               | line 6: `order:` is given twice
                    wrong: forgotten-undo  | line 6: below this come lines
                    wrong: it is bad       | line 6: `wrong:` needs the name
                    """)
    void faultyNotesLeaveOutTheirExerciseAlone(String line, String message) throws Exception {
        add("Second");
        write(course.resolve("checks/sums/First.txt"), NOTES + line);
        ExerciseCatalogue catalogue = ExerciseCatalogue.in(course);
        assertThat(catalogue.exercises()).extracting(Exercise::id).containsExactly("second");
        assertThat(catalogue.faults()).singleElement().asString().contains("First.txt, " + message);
    }

    @Test
    void aReviewExerciseKeepsItsIdAndComesLast() throws Exception {
        add("Second");
        write(course.resolve("checks/sums/First.txt"), NOTES + "review: yes");
        assertThat(ExerciseCatalogue.in(course).exercises())
                .extracting(Exercise::id)
                .containsExactly("second", "first");
    }

    @Test
    void theLearnersProjectUsesTheKitsOwnVersions() throws IOException {
        String kit = Files.readString(Path.of("pom.xml"));
        var versions =
                Pattern.compile(">\\d+\\.[\\d.]+<")
                        .matcher(MavenPoms.root(List.of()))
                        .results()
                        .toList();
        assertThat(versions).isNotEmpty().allSatisfy(it -> assertThat(kit).contains(it.group()));
    }
}
