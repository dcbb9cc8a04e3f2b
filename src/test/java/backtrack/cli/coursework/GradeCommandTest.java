package backtrack.cli.coursework;

import static org.assertj.core.api.Assertions.assertThat;

import backtrack.Tiers;
import backtrack.cli.CommandResult;
import backtrack.exercise.Exercise;
import backtrack.exercise.ExerciseCatalogue;
import backtrack.kernel.client.Isolation;

import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Map;
import java.util.stream.Stream;

class GradeCommandTest {
    private static final Exercise EXERCISE =
            ExerciseCatalogue.bundled().find("digits-left").orElseThrow();
    private static final String ROSTER = "Name,Student ID\nAnn Reed,007\nBen Okoro,008\n";

    /** {@code --terminal} is harmless, and stands in for the other where that is not needed. */
    private static final String ISOLATION =
            Isolation.SANDBOXED.obstacle().isEmpty() ? "--terminal" : "--no-sandbox";

    @TempDir Path folder;

    private Path write(String path, String text) throws IOException {
        Files.createDirectories(folder.resolve(path).getParent());
        return Files.writeString(folder.resolve(path), text);
    }

    private CommandResult grade(Path csv, Object... more) {
        return CommandResult.of(
                Stream.concat(
                                Stream.of("grade", folder.resolve("in"), "--csv", csv, ISOLATION),
                                Stream.of(more))
                        .toArray());
    }

    @Test
    @Tag(Tiers.RELEASE)
    void anAnswerThatPassesCheckWithItsHelperGetsFullMarks() throws Exception {
        Path roster = write("class.csv", ROSTER);
        Path work = folder.resolve("out/Ann-Reed");
        CommandResult.of(
                "assign",
                "--roster",
                roster,
                "--exercises",
                "digits-left",
                "--puzzles",
                "none",
                "--out",
                folder.resolve("out"));
        String sources = "out/Ann-Reed/exercises/digits-left/src/sets/";
        Path helper =
                write(
                        sources + "Test.java",
                        Files.readString(EXERCISE.solution()).replace("DigitsLeft", "Test"));
        write(sources + "Scratch.java", "class Scratch { unfinished");
        write(
                sources + "DigitsLeft.java",
                """
                import java.util.Set;
                import java.util.logging.Logger;
                class DigitsLeft {
                    static final Logger LOG = Logger.getLogger("digits");
                    static Set<Integer> left(Set<Integer> all, Set<Integer> seen) {
                        LOG.info("asked");
                        return Test.left(all, seen);
                    }
                    public static void main(String[] args) throws Exception {
                        Class.forName("DigitsLeft");
                    }
                }
                """);
        CommandResult checked = CommandResult.of("check", "digits-left", "--workspace", work);
        assertThat(checked.status()).as(checked.out()).isZero();
        assertThat(
                        CommandResult.of(
                                        "submit",
                                        "--workspace",
                                        work,
                                        "--out",
                                        folder.resolve("in/work.zip"))
                                .out())
                .containsPattern("passed +digits-left");

        CommandResult graded = grade(folder.resolve("marks.csv"), "--roster", roster, "--json");

        assertThat(graded.status()).as(graded.err()).isZero();
        assertThat(folder.resolve("marks.csv"))
                .hasContent(
                        """
                        learner,digits-left,id,total,comment
                        Ann Reed,1,007,1,
                        Ben Okoro,0,008,0,
                        """);
        assertThat(graded.json().getFirst())
                .containsEntry("id", "007")
                .containsEntry("late", false);
        assertThat(folder.resolve("marks.html"))
                .content()
                .contains("Test.java")
                .doesNotContain("Scratch");
        Files.writeString(helper, "class Test {}");
        assertThat(
                        CommandResult.of(
                                        "submit",
                                        "--workspace",
                                        work,
                                        "--out",
                                        folder.resolve("b.zip"))
                                .out())
                .containsPattern("started +digits-left");
    }

    @Test
    void aFileThatIsNotTheKitsIsRefusedBeforeAnyWork() throws Exception {
        write("in/Ann Reed/DigitsLeft.java", "class DigitsLeft {}");
        Path roster = write("class.csv", ROSTER);
        Path own = write("grades.csv", "learner,essay\nAnn Reed,7\n");
        Path page = write("back/Ann-Reed.html", "<p>Well done</p>");
        Path fresh = folder.resolve("new.csv");
        for (CommandResult refused :
                new CommandResult[] {
                    grade(own),
                    grade(roster, "--roster", roster),
                    grade(fresh, "--html", page),
                    grade(fresh, "--html", fresh),
                    grade(fresh, "--feedback", page.getParent())
                }) {
            assertThat(refused.status()).isEqualTo(2);
            assertThat(refused.err()).contains("Cannot write").doesNotContain("Grading");
        }
        assertThat(own).hasContent("learner,essay\nAnn Reed,7\n");
        assertThat(roster).hasContent(ROSTER);
        assertThat(page).hasContent("<p>Well done</p>");
        assertThat(fresh).doesNotExist();
    }

    @Test
    @Tag(Tiers.RELEASE)
    void whereTheModelAnswerFailsAFailureGetsNoMark() throws Exception {
        write("course/one.adoc", "= One\n");
        write(
                "course/exercises/one/Half.java",
                "// Halve it.\nclass Half { static int of(int n) { return 0; } }");
        write(
                "course/solutions/one/Half.java",
                "class Half { static int of(int n) { return 9; } }");
        write(
                "course/checks/one/Half.txt",
                Files.readString(EXERCISE.notes().file())
                        .replaceFirst("(?s)\n(wrong|right):.*", ""));
        write(
                "course/checks/one/HalfTest.java",
                "import org.junit.jupiter.api.*; class HalfTest { @Test void halves() {"
                        + " Assertions.assertEquals(2, Half.of(4)); } }");
        write("in/ann/Half.java", "class Half { static int of(int n) { return n / 2; } }");
        write("in/ben/Half.java", "class Half { static int of(int n) { return n; } }");
        Path csv = folder.resolve("marks.csv");

        CommandResult forgotten = grade(csv);
        assertThat(forgotten.status()).isEqualTo(2);
        assertThat(forgotten.err()).contains("--course");
        assertThat(csv).doesNotExist();

        CommandResult graded = grade(csv, "--course", folder.resolve("course"), "--json");
        assertThat(graded.status()).as(graded.err()).isOne();
        assertThat(graded.json())
                .extracting(it -> it.get("scores"))
                .containsExactly(Collections.singletonMap("half", null), Map.of("half", 1));
    }
}
