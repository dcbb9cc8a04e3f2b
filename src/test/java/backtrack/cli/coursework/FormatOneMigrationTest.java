package backtrack.cli.coursework;

import static backtrack.cli.TestAccount.FIXTURES;
import static backtrack.cli.TestAccount.copy;
import static backtrack.cli.TestAccount.unzip;
import static backtrack.cli.TestAccount.write;

import static org.assertj.core.api.Assertions.assertThat;

import backtrack.cli.TestAccount;
import backtrack.exercise.LessonStorageKeys;
import backtrack.lesson.LessonException;
import backtrack.lesson.LessonReader;
import backtrack.workspace.Bookmark;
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

/**
 * The fixtures were written by the release that wrote format 1. Their learner passed a teacher's
 * exercise and edited its lesson, and then opened the course from a second path.
 */
class FormatOneMigrationTest {
    private static final String ID = "share-diagonal";
    private static final LessonEdits EDITS =
            new LessonEdits(
                    Map.of("safe", "int n = 5;"),
                    List.of(new LessonEdits.Scratch("scratch-1", "solve", "solve(0)")),
                    Set.of("safe"));

    @TempDir Path top;
    private TestAccount learner;
    private Path course;

    @BeforeEach
    void setUp() throws IOException {
        learner = TestAccount.at(top.resolve("learner"));
        course = copy(FIXTURES.resolve("course"), top.resolve("renamed"));
    }

    private static LessonEdits edits(Path folder, Path course) throws LessonException {
        try (Workspace workspace = Workspace.at(folder)) {
            return workspace.load(
                    new LessonStorageKeys(workspace)
                            .of(LessonReader.read(course.resolve("01-four-queens.adoc"))));
        }
    }

    @Test
    void aWorkspaceOpensWholeWithTheCourseAtAnotherPath() throws Exception {
        unzip(FIXTURES.resolve("workspace.zip"), learner.workspace());
        assertThat(learner.exercise(ID, "--course", course)).containsEntry("status", "passed");
        assertThat(learner.exercise("candidates")).containsEntry("status", "started");
        assertThat(edits(learner.workspace(), course)).isEqualTo(EDITS);
        assertThat(edits(learner.workspace(), copy(course, top.resolve("moved")))).isEqualTo(EDITS);
    }

    @Test
    void aMovedCourseWithANewTitleAndMoreTestsIsStillKnown() throws Exception {
        unzip(FIXTURES.resolve("workspace.zip"), learner.workspace());
        Path tests = course.resolve("checks/four-queens/ShareDiagonalTest.java");
        write(tests, "// The second edition.\n" + Files.readString(tests), 0);
        write(course.resolve("exercises/four-queens/ShareDiagonal.java"), "// Reworded.\n", 0);
        assertThat(learner.exercise(ID, "--course", course)).containsEntry("status", "passed");
    }

    @Test
    void anotherCourseWithTheSameNamesTakesNoneOfIt() throws Exception {
        unzip(FIXTURES.resolve("workspace.zip"), learner.workspace());
        Path other = copy(course, top.resolve("other/course"));
        write(
                other.resolve("01-four-queens.adoc"),
                "= Other\n\n[source#a,java]\n----\n1\n----\n",
                0);
        write(other.resolve("exercises/four-queens/ShareDiagonal.java"), "// Other.\n", 0);
        write(other.resolve("checks/four-queens/ShareDiagonalTest.java"), "class Other {}\n", 0);
        assertThat(learner.exercise(ID, "--course", other)).containsEntry("status", "new");
        assertThat(edits(learner.workspace(), other)).isEqualTo(LessonEdits.NONE);
        assertThat(learner.exercise(ID, "--course", course)).containsEntry("status", "passed");
    }

    @Test
    void anAssignedFoldersTwoCopiesBecomeOne() throws Exception {
        Path folder =
                unzip(FIXTURES.resolve("class-folder.zip"), top.resolve("week")).resolve("Ann-Lee");
        assertThat(learner.in(folder).exercise(ID, "--course", course))
                .containsEntry("status", "passed");
        assertThat(folder.resolve("courses").toFile().list()).hasSize(1);
        assertThat(learner.in(folder).runs("hint", ID, "--course", course).out())
                .contains("Hint 2 of 2");
        assertThat(edits(folder, course)).isEqualTo(EDITS);
        try (Workspace workspace = Workspace.at(folder)) {
            String key =
                    new LessonStorageKeys(workspace)
                            .of(LessonReader.read(course.resolve("01-four-queens.adoc")));
            assertThat(workspace.bookmark(key)).isEqualTo(new Bookmark("solve", 1, 5, 40));
        }
    }

    @Test
    void ofTwoCopiesThatWereWorkedOnTheNewerCountsAndTheOtherIsKept() throws Exception {
        Path folder =
                unzip(FIXTURES.resolve("class-folder.zip"), top.resolve("week")).resolve("Ann-Lee");
        List<Path> copies =
                TestAccount.files(folder).stream()
                        .filter(it -> it.endsWith("ShareDiagonal.java"))
                        .toList();
        write(copies.getFirst(), "// older", -5);
        write(copies.getLast(), "// newer", 0);
        assertThat(learner.in(folder).answer(ID, "--course", course)).hasContent("// newer");
        assertThat(folder.resolve("backups/ShareDiagonal-1.java")).hasContent("// older");
    }

    @Test
    void assigningAgainGivesAFolderTheCourseAndKeepsItsWork() throws Exception {
        Path week = unzip(FIXTURES.resolve("class-folder.zip"), top.resolve("week"));
        Path roster =
                Files.writeString(top.resolve("class.csv"), "Name,ID\nAnn Lee,101\nAnn Lee,102\n");
        TestAccount.at(top.resolve("teacher"))
                .runs(
                        "assign",
                        "--roster",
                        roster,
                        "--course",
                        course,
                        "--out",
                        week,
                        "--puzzles=queens-5");
        TestAccount inFolder = learner.in(week.resolve("Ann-Lee"));
        assertThat(inFolder.exercise(ID)).containsEntry("status", "passed");
        inFolder.runs("submit", "--unpack", FIXTURES.resolve("handed-in.zip"));
        assertThat(inFolder.exercise(ID)).containsEntry("status", "passed");
        assertThat(week.resolve("Ann-Lee-101")).doesNotExist();
    }

    @Test
    void aZipUnpacksWholeAndMayBeReplaced() throws Exception {
        Path zip = Files.copy(FIXTURES.resolve("handed-in.zip"), top.resolve("Ann-Lee.zip"));
        learner.runs("submit", "--unpack", zip);
        assertThat(learner.exercise(ID, "--course", course)).containsEntry("status", "passed");
        assertThat(edits(learner.workspace(), course)).isEqualTo(EDITS);
        learner.runs("submit", "--out", zip);
        assertThat(learner.workspace().resolve("backups/Ann-Lee.backup-1.zip"))
                .hasSameBinaryContentAs(FIXTURES.resolve("handed-in.zip"));
    }
}
