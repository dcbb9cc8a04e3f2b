package backtrack.cli.lessons;

import static org.assertj.core.api.Assertions.assertThat;

import backtrack.Tiers;
import backtrack.cli.CommandResult;

import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

class RunCommandTest {
    @TempDir private Path folder;

    private static String cell(String role, String source) {
        return "\n[source" + role + ",java]\n----\n" + source + "\n----\n";
    }

    private Path lesson(String text) throws IOException {
        return Files.writeString(folder.resolve("my lesson.adoc"), text);
    }

    @Test
    void eachCellIsReportedAndAFailureDoesNotEndTheRun() throws IOException {
        Path file =
                lesson(
                        "= Mine\n"
                                + cell("", "var name = IO.readln();\nIO.println(\"Hi \" + name);")
                                + cell("", "int zero = 0;\nIO.println(1 / zero);")
                                + cell("", "name.length()")
                                + cell(
                                        "",
                                        """
                                        int[][] grid = {{0,2,3,4}, {3,0,1,2}, {2,1,0,3}, {4,3,2,0}};
                                        int[] digits = {1, 4, 4, 1};
                                        for (int i = 0; i < 4; i++) grid[i][i] = digits[i];\
                                        """));
        CommandResult run =
                CommandResult.withInput("Zoë\n", "run", file, "--json", "--timeout", 120);
        List<Map<String, Object>> cells = run.json();
        assertThat(run.status()).isEqualTo(1);
        assertThat(cells).extracting(it -> it.get("cell")).containsExactly(1, 2, 3, 4);
        assertThat(cells)
                .extracting(it -> it.get("status"))
                .containsExactly("ok", "error", "ok", "ok");
        assertThat(cells.get(0))
                .containsEntry("output", "Hi Zoë\n")
                .containsEntry("value", null)
                .containsEntry("message", null)
                .containsEntry("visualisers", List.of());
        assertThat(cells.get(1).get("message"))
                .asString()
                .contains("Line 2", "ArithmeticException");
        assertThat(cells.get(2)).containsEntry("value", "3");
        assertThat(cells.get(3)).containsEntry("visualisers", List.of("sudoku"));
    }

    @Test
    void aCellThatIsMeantToFailLeavesTheExitStatusAlone() throws IOException {
        CommandResult run =
                CommandResult.of(
                        "run",
                        lesson("= Mine\n" + cell(".fails", "int n = \"four\";")),
                        "--timeout",
                        120);
        assertThat(run.status()).isZero();
        assertThat(run.out())
                .containsSubsequence("Cell 1 (meant to fail)", "^^^^^^", "incompatible types");
    }

    @Test
    @Tag(Tiers.RELEASE)
    void aCellPastItsTimeIsStoppedAndTheNextOneRuns() throws IOException {
        Path file = lesson("= Mine\n" + cell("", "while (true) {}") + cell("", "6 * 7"));
        CommandResult run = CommandResult.of("run", file, "--json", "--timeout", 3);
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.json()).extracting(it -> it.get("status")).containsExactly("stopped", "ok");
        assertThat(run.json().getLast()).containsEntry("value", "42");
    }

    @Test
    void aLessonSavedOnWindowsKeepsItsAccentsAndEmoji() throws IOException {
        String text = "\uFEFF= Leçon\n" + cell("", "IO.println(\"déjà 👑\");\n\"é\".length()");
        CommandResult run =
                CommandResult.of("run", lesson(text.replace("\n", "\r\n")), "--timeout", 120);
        assertThat(run.status()).isZero();
        assertThat(run.out().lines()).startsWith("Leçon").containsSequence("déjà 👑", "=> 1");
    }
}
