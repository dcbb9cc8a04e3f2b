package backtrack.cli.lessons;

import static org.assertj.core.api.Assertions.assertThat;

import backtrack.Tiers;
import backtrack.cli.CommandResult;
import backtrack.exercise.LessonStorageKeys;
import backtrack.lesson.Lesson;
import backtrack.lesson.LessonReader;
import backtrack.terminal.TerminalLesson;
import backtrack.terminal.TerminalStreams;
import backtrack.workspace.LessonResults;
import backtrack.workspace.Workspace;

import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

import java.io.ByteArrayInputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;

@Tag(Tiers.RELEASE)
class TaskCommandsTest {
    @TempDir Path folder;

    /** Its checks are on its ninth line, and a tilde is a line break. */
    private static String task(String id, String kind, String checks, String code) {
        return """
        [.task]
        ====
        Do it.

        [.hint]
        A nudge.
        [source.checks,java]
        ----
        %s
        ----
        ====
        [source#%s,java,task="%s"]
        ----
        %s
        ----

        """
                .formatted(checks, id, kind, code.replace('~', '\n'));
    }

    private static String expects(String value, String call) {
        return "@Test void works() { assertEquals(" + value + ", " + call + "); }";
    }

    @Test
    void verifySaysWhatIsWrongWithEachTask() throws Exception {
        String text =
                task("typo", "blanks", expects("1", "onne()"), "int one() { return [|1|]; }")
                        + task(
                                "wrong",
                                "blanks",
                                expects("3", "two()"),
                                "int two() { return [|2|]; }")
                        + task(
                                "lax",
                                "write",
                                "@Test void runs() { go(); }",
                                "void go() {~[|~IO.println(\"a long greeting\");~|]~}")
                        + task("loose", "blanks", expects("1", "one()"), "IO.println([|4|]);")
                        + "[source,java]\n----\nIO.println( \"a long greeting\" );\n----\n";
        Path file = Files.writeString(folder.resolve("tasks.adoc"), text);
        assertThat(CommandResult.of("verify", file, "--timeout", 60).out().replaceAll("\\s+", " "))
                .containsSubsequence(
                        "line 9: the model answer of cell 1 (#typo) should pass",
                        "method onne()",
                        "line 25: the model answer of cell 2 (#wrong)",
                        "works fails: expected 3, got 2",
                        "the starter of cell 3 (#lax) should fail",
                        "cell 4 (#loose) has a marked part in a statement",
                        "this cell prints the answer to the task #lax")
                .doesNotContain("$");
    }

    @Test
    void whatIsDoneAtTheTerminalIsSavedAndRunMineReportsIt() throws Exception {
        String text =
                task(
                                "sum",
                                "order",
                                expects("6", "sum()"),
                                "int sum() {~[|~int a = 3;~return a + a;~|]~}")
                        + task(
                                "word",
                                "blanks",
                                expects("\"secret\"", "word()"),
                                "String word() { return [|\"sec\" + \"ret\"|]; }")
                        + "[source#both,java,predict=value]\n"
                        + "----\n"
                        + "sum() + word().length()\n"
                        + "----\n\n"
                        + "After.";
        Path file = Files.writeString(folder.resolve("tasks.adoc"), text);
        Lesson lesson = LessonReader.read(file);
        StringWriter screen = new StringWriter();
        String typed = "h\nt\n3 3\n3 2\nt\n\"guess\"\n\n12\n";
        var keys = new ByteArrayInputStream(typed.getBytes(StandardCharsets.UTF_8));
        var streams =
                new TerminalStreams(keys, new PrintWriter(screen), new PrintWriter(screen), true);
        Path work = folder.resolve("work");
        try (Workspace workspace = Workspace.at(work)) {
            String key = new LessonStorageKeys(workspace).of(lesson);
            new TerminalLesson(lesson, streams, TerminalLesson.Style.WHOLE)
                    .keepingTasksIn(workspace, key)
                    .run(Duration.ofSeconds(60));
            LessonResults results = workspace.load(key).results();
            assertThat(results.passed()).containsOnlyKeys("sum");
            assertThat(results.guesses()).isEqualTo(Map.of("both", "12"));
        }
        assertThat(screen.toString())
                .containsSubsequence(
                        "A nudge.",
                        "numbers once",
                        "Passed.",
                        "Got:      guess",
                        "model answer's `word`",
                        "Right.",
                        "After.")
                .doesNotContain("\"ret\"", "assertEquals");
        CommandResult mine =
                CommandResult.of(
                        "run", file, "--json", "--mine", "--workspace", work, "--timeout", 60);
        assertThat(mine.json()).map(it -> it.get("task")).containsExactly("passed", "failed", null);
        assertThat(mine.status()).isEqualTo(1);
        assertThat(CommandResult.of("run", file, "--json", "--timeout", 60).json())
                .map(it -> it.get("task"))
                .containsExactly("passed", "passed", null);
    }
}
