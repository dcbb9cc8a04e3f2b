package backtrack.cli.coursework;

import static backtrack.cli.TestAccount.copy;
import static backtrack.cli.TestAccount.texts;
import static backtrack.cli.TestAccount.write;

import static org.assertj.core.api.Assertions.assertThat;

import backtrack.Tiers;
import backtrack.cli.CommandResult;
import backtrack.cli.TestAccount;

import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;

/** What {@code assign} hands out, what it keeps back, and what it leaves alone. */
class AssignCommandTest {
    private static final String ID = "share-diagonal";
    private static final String MODEL = "solutions/four-queens/ShareDiagonal.java";
    private static final String SECRET = "Math.abs(otherCol - col)";

    @TempDir Path top;
    private TestAccount teacher;
    private TestAccount learner;
    private Path course;
    private Path roster;
    private Path out;

    @BeforeEach
    void setUp() throws IOException {
        teacher = TestAccount.at(top.resolve("teacher"));
        course = copy(TestAccount.FIXTURES.resolve("course"), top.resolve("course"));
        roster = Files.writeString(top.resolve("class.csv"), "Name,ID\nAnn,1\n");
        out = top.resolve("week");
        learner = TestAccount.at(top.resolve("learner")).in(out.resolve("Ann"));
    }

    private CommandResult assign(Object... options) {
        return teacher.tries(
                Stream.concat(
                                Stream.of(
                                        "assign",
                                        "--roster",
                                        roster,
                                        "--out",
                                        out,
                                        "--puzzles=none"),
                                Stream.of(options))
                        .toArray());
    }

    @Test
    void aNameThatIsBothAnExerciseAndALessonIsSaidToBe() throws IOException {
        assertThat(assign("--exercises", "one-solver").err())
                .contains("taken as the exercise", "last-blocks,knight-units,one-referee,");
        assertThat(teacher.tries("exercises", "one-solver", "--json").json()).hasSizeGreaterThan(1);
    }

    @Test
    void nothingInAFolderGivesTheModelAnswerAway() throws IOException {
        String model = Files.readString(course.resolve(MODEL));
        write(
                course.resolve("02-included.adoc"),
                "= A\n\n----\ninclude::" + MODEL + "[]\n----\n",
                0);
        write(course.resolve("03-pasted.adoc"), "= B\n\n----\n" + model + "----\n", 0);
        write(course.resolve("04-parts.adoc"), "= C\n\ninclude::parts/_intro.adoc[]\n", 0);
        write(course.resolve("parts/_intro.adoc"), "Welcome.\n", 0);
        write(course.resolve("parts/spare-copy.java"), model, 0);
        Path notes = course.resolve("checks/four-queens/ShareDiagonal.txt");
        Files.writeString(
                notes,
                Files.readString(notes)
                        .replace("nudge:", "nudge: Try `otherRow - row == " + SECRET + "`."));

        CommandResult assigned = assign("--course", course);

        assertThat(assigned.err()).contains("02-included.adoc", "03-pasted.adoc");
        Map<String, String> handedOut = texts(out);
        assertThat(handedOut.values()).noneMatch(text -> text.contains(SECRET));
        assertThat(handedOut.keySet())
                .anyMatch(path -> path.endsWith("/parts/_intro.adoc"))
                .noneMatch(path -> path.contains("solutions"));
        assertThat(learner.runs("lessons").out()).contains("Four queens");
        assertThat(learner.runs("hint", "--course", course).out())
                .contains("Walk along")
                .doesNotContain(SECRET);
    }

    @Test
    void onlyTheLessonsOfTheAssignedExercisesAreHandedOut() throws IOException {
        write(course.resolve("02-exam.adoc"), "= Exam\n", 0);
        assign("--course", course, "--exercises", ID);
        assertThat(texts(out).keySet())
                .filteredOn(path -> path.endsWith(".adoc"))
                .singleElement()
                .asString()
                .endsWith("01-four-queens.adoc");
    }

    @Test
    void testsThatHoldTheModelAnswerAreRefusedBeforeTheWork() throws IOException {
        write(
                course.resolve("checks/support/Model.java"),
                Files.readString(course.resolve(MODEL)),
                0);
        assertThat(assign("--course", course).err()).contains("Model.java holds the model answer");
        assertThat(out).doesNotExist();
    }

    @Test
    @Tag(Tiers.RELEASE)
    void anAssignedExerciseShowsNoLineOfItsAnswerAtSchoolOrAtHome() throws IOException {
        assign("--exercises", "fill-sudoku");
        Path zip = top.resolve("work.zip");
        learner.runs("submit", "--out", zip);
        TestAccount home = TestAccount.at(top.resolve("home"));
        home.runs("submit", "--unpack", zip);
        out = top.resolve("next-week");
        assign("--exercises", "digits-left");
        learner.runs("submit", "--workspace", out.resolve("Ann"), "--out", zip);
        home.runs("submit", "--unpack", zip);
        for (TestAccount place : new TestAccount[] {learner, learner.in(learner.home()), home}) {
            for (int hint = 0; hint < 4; hint++) {
                assertThat(place.runs("hint", "fill-sudoku").out())
                        .contains("Hint 1 of 2")
                        .doesNotContain("grid[row][col]", "--answer");
            }
            CommandResult asked = place.tries("hint", "fill-sudoku", "--answer");
            assertThat(asked.out()).isEmpty();
            assertThat(asked.err()).contains("was assigned to you");
            assertThat(place.tries("check", "fill-sudoku", "--solutions", "--show").status())
                    .isEqualTo(2);
            assertThat(place.exercise("fill-sudoku")).containsEntry("solution", null);
            assertThat(place.runs("hint", "candidates", "--answer").out())
                    .contains("class Candidates");
        }
    }

    @Test
    void answersAreGivenAndTakenBackByRunningItAgain() throws IOException {
        assign("--course", course);
        write(learner.answer(ID), "// mine", 0);
        assign("--course", course, "--answers");
        assertThat(learner.runs("hint", "--answer").out()).contains(SECRET);
        assign("--course", course);
        assertThat(texts(out).values()).noneMatch(text -> text.contains(SECRET));
        assertThat(learner.answer(ID)).hasContent("// mine");
    }

    @ParameterizedTest
    @ValueSource(strings = {"learners.csv", "assignment.json"})
    void aTeachersOwnFileIsNeverReplaced(String name) throws IOException {
        write(out.resolve(name), "Name\nBen\n", 0);
        Path clean = roster;
        for (Path given : new Path[] {clean, out.resolve(name)}) {
            roster = given;
            CommandResult refused = assign("--exercises", "candidates");
            assertThat(refused.status()).isEqualTo(2);
            assertThat(refused.err()).contains("Cannot write " + out.resolve(name));
            assertThat(texts(out)).isEqualTo(Map.of(name, "Name\nBen\n"));
        }
    }

    @Test
    void aLearnerKeepsTheirFolderWhenANamesakeJoinsOrTakesTheirPlace() throws IOException {
        assign("--exercises", "candidates");
        Files.writeString(roster, "Name,ID\nAnn,7\nAnn,1\n");
        assertThat(assign("--exercises", "candidates", "--json").json())
                .extracting(
                        it ->
                                Path.of((String) it.get("folder")).getFileName()
                                        + " "
                                        + it.get("new"))
                .containsExactly("Ann-7 true", "Ann false");
        Files.writeString(roster, "Name,ID\nAnn (1),9\n");
        assertThat(assign("--exercises", "candidates", "--json").json().getFirst())
                .containsEntry("new", true);
    }
}
