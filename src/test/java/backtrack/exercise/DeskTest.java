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

class DeskTest {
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

    private Desk open() throws LessonException {
        Desk desk = new Desk(Catalogue.in(course), Workspace.at(home), notices::add);
        desk.prepare();
        return desk;
    }

    private static Exercise first(Desk desk) {
        return desk.catalogue().find("first").orElseThrow();
    }

    @Test
    void aNewerCourseAddsExercisesAndUpdatesTestsAndLeavesAnswers() throws Exception {
        Desk old = open();
        Files.writeString(old.file(first(old)), "mine");
        add("Second");
        write(first(old).starter(), "// Newer.\n");
        write(first(old).tests(), "class Newer {}");
        Desk desk = open();
        assertThat(desk.file(first(desk))).hasContent("mine");
        assertThat(desk.catalogue().exercises())
                .extracting(desk::status)
                .containsExactly(Desk.Status.STARTED, Desk.Status.NEW);
        assertThat(desk.folder(first(desk)).resolve("exercises/first/test/FirstTest.java"))
                .content()
                .startsWith("class Newer");
        assertThat(desk.folder(first(desk)).resolve("pom.xml"))
                .content()
                .contains("<module>exercises/second<");
        assertThat(notices).isEmpty();
    }

    @Test
    void anEditedTestStaysUntilThereIsANewOneAndIsThenBackedUp() throws Exception {
        Desk desk = open();
        Path copy = desk.folder(first(desk)).resolve("exercises/first/test/FirstTest.java");
        Files.writeString(copy, "// mine\n" + Files.readString(copy));
        open();
        assertThat(copy).content().startsWith("// mine");
        write(first(desk).tests(), "class Newer {}");
        open();
        assertThat(desk.folder(first(desk)).resolve("backups/FirstTest-1.java"))
                .content()
                .startsWith("// mine");
        assertThat(notices).singleElement().asString().contains("FirstTest-1.java");
    }

    @Test
    void someoneElsesPomIsLeftAlone() throws Exception {
        Desk desk = open();
        Path pom = desk.folder(first(desk)).resolve("pom.xml");
        Files.writeString(pom, "<project/>");
        open();
        assertThat(pom).hasContent("<project/>");
        assertThat(notices).singleElement().asString().contains("not backtrack's");
    }

    @Test
    void everyResetKeepsItsOwnBackup() throws Exception {
        Desk desk = open();
        assertThat(desk.reset(first(desk))).isEmpty();
        List<Path> backups = new ArrayList<>();
        for (String answer : List.of("one", "two")) {
            Files.writeString(desk.file(first(desk)), answer);
            backups.add(desk.reset(first(desk)).orElseThrow());
        }
        assertThat(backups).extracting(Files::readString).containsExactly("one", "two");
        assertThat(desk.status(first(desk))).isEqualTo(Desk.Status.NEW);
    }

    @Test
    void twoCopiesOfTheKitLoseNeitherTextNorProgress() throws Exception {
        add("Second");
        Desk one = open();
        Desk other = open();
        String loaded = one.read(first(one));
        assertThat(one.save(first(one), "from one", loaded)).isEmpty();
        assertThat(other.save(first(one), "from the other", loaded).orElseThrow())
                .hasContent("from one");
        one.anotherHint(first(one));
        other.anotherHint(other.catalogue().find("second").orElseThrow());
        one.anotherHint(first(one));
        Desk later = open();
        assertThat(later.catalogue().exercises())
                .extracting(it -> later.hints(it).size())
                .containsExactly(2, 1);
    }

    @Test
    void damagedProgressIsSetAsideWithAMessage() throws Exception {
        Desk desk = open();
        Files.writeString(
                desk.folder(first(desk)).resolve("progress.json"), "{\"format\": 1, \"passed\": [");
        assertThat(desk.anotherHint(first(desk)))
                .extracting(Hints.Hint::text)
                .containsExactly("Look again.");
        assertThat(desk.folder(first(desk)).resolve("progress.damaged-1.json")).exists();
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
        Desk desk = open();
        Files.writeString(
                desk.file(first(desk)), "\uFEFF" + desk.read(first(desk)).replace("\n", "\r\n"));
        assertThat(desk.status(first(desk))).isEqualTo(Desk.Status.NEW);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            textBlock =
                    """
                    hint: x                | line 6: a line starts with
                    order: 2               | line 6: `order:` is given twice
                    wrong: forgotten-undo  | line 6: below this come lines
                    wrong: it is bad       | line 6: `wrong:` needs the name
                    """)
    void faultyNotesLeaveOutTheirExerciseAlone(String line, String message) throws Exception {
        add("Second");
        write(course.resolve("checks/sums/First.txt"), NOTES + line);
        Catalogue catalogue = Catalogue.in(course);
        assertThat(catalogue.exercises()).extracting(Exercise::id).containsExactly("second");
        assertThat(catalogue.faults()).singleElement().asString().contains("First.txt, " + message);
    }

    @Test
    void theLearnersProjectUsesTheKitsOwnVersions() throws IOException {
        String kit = Files.readString(Path.of("pom.xml"));
        var versions =
                Pattern.compile(">\\d+\\.[\\d.]+<")
                        .matcher(Poms.root(List.of()))
                        .results()
                        .toList();
        assertThat(versions).isNotEmpty().allSatisfy(it -> assertThat(kit).contains(it.group()));
    }
}
