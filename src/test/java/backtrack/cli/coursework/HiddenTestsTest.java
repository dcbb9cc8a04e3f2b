package backtrack.cli.coursework;

import static org.assertj.core.api.Assertions.assertThat;

import backtrack.Tiers;
import backtrack.cli.CommandResult;
import backtrack.exercise.Exercise;
import backtrack.kernel.client.Isolation;
import backtrack.workspace.LessonEdits;
import backtrack.workspace.LessonResults;
import backtrack.workspace.Workspace;

import org.jsoup.Jsoup;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** A teacher's course with hidden tests, a weight and tasks, from {@code assign} to the report. */
class HiddenTestsTest {
    private static final String SECRET = "86420";
    private static final String TASK =
            """

            [.task]
            .Make NAME
            ====
            Return 1.

            [.hint]
            Think.

            [source.checks,java]
            ----
            @Test void isOne() { assertEquals(1, NAME()); }
            ----
            ====

            [source#NAME,java,task="write"]
            ----
            int NAME() {
                [|
                return 1;
                |]
            }
            ----
            """;

    @TempDir Path folder;

    private void write(String path, String text) throws IOException {
        Files.createDirectories(folder.resolve(path).getParent());
        Files.writeString(folder.resolve(path), text);
    }

    private static String answer(String name, String value) {
        return "// Work it out.\nclass "
                + name
                + " { static int of(int n) { return "
                + value
                + "; } }";
    }

    private static String tests(String name, String check) {
        return "import org.junit.jupiter.api.*; class "
                + name
                + " { @Test void works() { Assertions.assertEquals("
                + check
                + "); } }";
    }

    @BeforeEach
    void writeTheCourse() throws IOException {
        write(
                "course/one.adoc",
                "= One\n" + TASK.replace("NAME", "first") + TASK.replace("NAME", "second"));
        String notes = "order: 1\nkind: fill in\nnudge: Think.\nidea: Divide.\n";
        for (String name : List.of("Half", "Same")) {
            write("course/exercises/one/" + name + ".java", answer(name, "0"));
        }
        write("course/solutions/one/Half.java", answer("Half", "n / 2"));
        write("course/checks/one/Half.txt", notes + "weight: 3\nwrong: works\n- n / 2\n+ 2\n");
        write("course/checks/one/HalfTest.java", tests("HalfTest", "2, Half.of(4)"));
        write(
                "course/checks/one/HalfHiddenTest.java",
                tests("HalfHiddenTest", "43210, Half.of(" + SECRET + ")"));
        write("course/solutions/one/Same.java", answer("Same", "n"));
        write("course/checks/one/Same.txt", notes + "wrong: works\n- return n\n+ return 1\n");
        write("course/checks/one/SameTest.java", tests("SameTest", "4, Same.of(4)"));
        write("class.csv", "Name\nAnn Reed\nBen Okoro\n");
    }

    private Path assign() throws IOException {
        CommandResult assigned =
                CommandResult.of(
                        "assign",
                        "--course",
                        folder.resolve("course"),
                        "--roster",
                        folder.resolve("class.csv"),
                        "--puzzles",
                        "none",
                        "--answers",
                        "--out",
                        folder.resolve("out"));
        assertThat(assigned.status()).as(assigned.err()).isZero();
        try (var courses = Files.list(folder.resolve("out/Ann-Reed/courses"))) {
            return courses.findFirst().orElseThrow().getFileName();
        }
    }

    private void assertNoSecretIn(String place) throws IOException {
        try (var files = Files.walk(folder.resolve(place))) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                assertThat(file)
                        .content(StandardCharsets.ISO_8859_1)
                        .doesNotContain(SECRET, "43210");
            }
        }
    }

    @Test
    void aLearnerIsToldOfHiddenTestsAndNeverGetsThem() throws Exception {
        write(
                "course/two.adoc",
                "= Two\n\n----\ninclude::checks/one/HalfHiddenTest.java[]\n----\n");
        assign();
        CommandResult checked =
                CommandResult.of("check", "half", "--workspace", folder.resolve("out/Ann-Reed"));
        assertThat(checked.out()).containsIgnoringWhitespaces(Exercise.HIDDEN_TESTS_NOTE);
        assertNoSecretIn("out");
    }

    @Test
    @Tag(Tiers.RELEASE)
    void anAnswerThatFitsOnlyTheShownTestsLosesMarksAndLearnsNothing() throws Exception {
        String course = assign().toString();
        String half = "/courses/" + course + "/exercises/half/src/one/Half.java";
        write("out/Ann-Reed" + half, answer("Half", "n >> 1"));
        write("out/Ben-Okoro" + half, answer("Half", "2"));
        write(
                "out/Ben-Okoro" + half.replace("half", "same").replace("Half", "Same"),
                "class Same {");
        try (Workspace workspace = Workspace.at(folder.resolve("out/Ann-Reed"))) {
            workspace.save(
                    course + "/one",
                    LessonEdits.NONE.with(LessonResults.NONE.withPass("second", "text")));
        }
        write("jplag/.backtrack-jplag", "submissions/Gone/half/Half.java");
        write("jplag/submissions/Gone/half/Half.java", "class Half {}");
        write("jplag/results.zip", "theirs");
        String isolation = Isolation.SANDBOXED.obstacle().isEmpty() ? "--terminal" : "--no-sandbox";

        CommandResult graded =
                CommandResult.of(
                        "grade",
                        folder.resolve("out"),
                        "--course",
                        folder.resolve("course"),
                        "--csv",
                        folder.resolve("g.csv"),
                        "--feedback",
                        folder.resolve("back"),
                        "--jplag",
                        folder.resolve("jplag"),
                        "--json",
                        isolation);

        assertThat(graded.status()).as(graded.err()).isZero();
        assertThat(graded.json())
                .extracting(it -> it.get("total").toString())
                .containsExactly("0.75", "0.375");
        assertThat(graded.json().getFirst())
                .containsEntry("tasks", Map.of("one", List.of("second")));
        var report = Jsoup.parse(folder.resolve("g.html"));
        assertThat(report.expectFirst(".tasks").text())
                .isEqualTo(
                        "Learner Make first Make second Ann Reed – passed Ben Okoro No record was"
                                + " handed in Passed 0 1");
        assertThat(report.expectFirst("#learner-1-half").text())
                .contains("hidden test to fail", "43210");
        assertThat(folder.resolve("back/Ben-Okoro.html")).content().contains("0 of 1 hidden tests");
        assertNoSecretIn("back");
        assertNoSecretIn("g-mistakes.html");
        try (var files = Files.walk(folder.resolve("jplag"))) {
            assertThat(files.filter(Files::isRegularFile).map(folder.resolve("jplag")::relativize))
                    .containsExactlyInAnyOrder(
                            Path.of(".backtrack-jplag"),
                            Path.of("results.zip"),
                            Path.of("base/half/Half.java"),
                            Path.of("base/same/Same.java"),
                            Path.of("submissions/Ann-Reed/half/Half.java"),
                            Path.of("submissions/Ben-Okoro/half/Half.java"));
        }
        assertThat(folder.resolve("jplag/submissions/Gone")).doesNotExist();
    }

    @Test
    @Tag(Tiers.RELEASE)
    void verifyHoldsTheModelAnswerToTheHiddenTests() throws Exception {
        write("course/one.adoc", "= One\n\nWords.\n");
        CommandResult sound = CommandResult.of("verify", folder.resolve("course"));
        assertThat(sound.status()).as(sound.out() + sound.err()).isZero();
        write("course/checks/one/HalfHiddenTest.java", tests("HalfHiddenTest", "5, Half.of(9)"));
        CommandResult unsound = CommandResult.of("verify", folder.resolve("course"));
        assertThat(unsound.out() + unsound.err()).contains("the model answer must pass");
    }
}
