package backtrack.cli.tracing;

import static org.assertj.core.api.Assertions.assertThat;

import backtrack.Tiers;
import backtrack.cli.CommandResult;

import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

class TraceSeveralFilesTest {
    private static final String LONG_TIMEOUT = "--timeout=60";

    @TempDir private Path folder;

    private Path write(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        return Files.writeString(folder.resolve(name), text);
    }

    @Test
    void aFolderRunsWithItsFilesAndAThreadThatFailsAfterMainFailsIt() throws IOException {
        write(
                "src/main/java/app/Main.java",
                """
                package app;
                import java.nio.file.*;
                public class Main {
                    public static void main(String[] args) throws Exception {
                        IO.println(Files.readString(Path.of("data.txt")));
                        IO.println(new String(Main.class.getResourceAsStream("/a.txt").readAllBytes()));
                        new java.util.Timer().schedule(new java.util.TimerTask() {
                            public void run() { sums.Mean.of(0); }
                        }, 200);
                    }
                }
                """);
        Path mean =
                write(
                        "src/main/java/sums/Mean.java",
                        "package sums;\npublic class Mean {\n"
                                + " public static int of(int n) { assert n > 0; return 1 / n; } }");
        write("src/main/java/app/Unused.java", "this does not compile");
        write("data.txt", "beside");
        write("src/main/resources/a.txt", "resource");
        CommandResult traced = CommandResult.of("trace", folder, "--json", LONG_TIMEOUT);

        assertThat(traced.status()).as(traced.err()).isEqualTo(1);
        assertThat(traced.json().getFirst())
                .containsEntry("outcome", "failed")
                .containsEntry("output", "beside\nresource\n");
        assertThat(traced.err())
                .contains(mean + ", line 3: AssertionError", "in run, line 8 of app/Main.java");
    }

    @Test
    @Tag(Tiers.RELEASE)
    void theFirstClassInheritsItsMainAndOtherThreadsGoOnWhenThatFails() throws IOException {
        Path main =
                write(
                        "Main.java",
                        "class Main extends Base { String word() { return \"after\"; }"
                                + " static class Inner { void main(String[] words) {} } }");
        write(
                "Base.java",
                """
                abstract class Base {
                    abstract String word();
                    void main() {
                        new Thread(() -> {
                            java.util.concurrent.locks.LockSupport.parkNanos(200_000_000);
                            IO.print(word());
                        }).start();
                        throw new IllegalStateException();
                    }
                }
                """);
        CommandResult traced = CommandResult.of("trace", main, "--json", LONG_TIMEOUT);

        assertThat(traced.json().getFirst())
                .containsEntry("outcome", "failed")
                .containsEntry("output", "after");
        assertThat(traced.err()).containsOnlyOnce("Base.java, line 8: IllegalStateException");
    }

    @Test
    @Tag(Tiers.RELEASE)
    void compileErrorsNameTheirFilesAndNoCell() throws IOException {
        Path main = write("Main.java", "void main() {\n new Program().go();\n nowhere(); }");
        Path other = write("Program.java", "class Program {\n\n List<String> all; void go() {} }");
        CommandResult traced = CommandResult.of("trace", main, "--json");

        assertThat(traced.status()).isEqualTo(2);
        assertThat(traced.err())
                .contains(main + ", line 3: cannot find", other + ", line 3: cannot find")
                .doesNotContainPattern("\\bcell");
    }

    @Test
    @Tag(Tiers.RELEASE)
    void aMistakeAndTheTerminalsLineNameTheFileThatTheyAreIn() throws IOException {
        Path main = write("Main.java", "void main() { IO.println(\"go\"); Solver.solve(0); }");
        write(
                "Solver.java",
                """
                import java.util.*;
                class Solver {
                    static List<Integer> queens = new ArrayList<>();
                    static boolean solve(int row) {
                        if (row == 6) return true;
                        for (int col = 0; col < 6; col++) {
                            boolean safe = true;
                            for (int r = 0; r < queens.size(); r++)
                                safe &= queens.get(r) != col && Math.abs(queens.get(r) - col) != row - r;
                            if (!safe) continue;
                            queens.add(col);
                            if (solve(row + 1)) return true;
                        }
                        return false;
                    }
                }
                """);
        CommandResult traced =
                CommandResult.of("trace", main, "--terminal", "--at=20", LONG_TIMEOUT);

        assertThat(traced.out())
                .containsPattern("line \\d+ of Solver.java: ")
                .containsPattern("(?s)Forgotten undo.*line\\s\\d+\\sof\\sSolver.java")
                .contains("output │ go");
    }
}
