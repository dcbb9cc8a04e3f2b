package backtrack.notebook;

import static backtrack.notebook.NotebookUser.await;
import static backtrack.notebook.NotebookUser.printed;
import static backtrack.notebook.NotebookUser.problem;

import static org.assertj.core.api.Assertions.assertThat;

import backtrack.Tiers;

import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** No worker, no process of a cell's and no recording outlives its notebook. */
class WorkerLeftoversTest {
    /** Starts a second JVM that only sleeps, and prints its number and the worker's. */
    private static String spawning(Path folder) throws IOException {
        Path sleeper =
                Files.writeString(
                        folder.resolve("Sleeper.java"),
                        "void main() throws Exception { Thread.sleep(200_000); }");
        return """
        var child = new ProcessBuilder("%s", "%s").redirectOutput(ProcessBuilder.Redirect.INHERIT).start();
        System.out.print(child.pid() + " " + ProcessHandle.current().pid());
        """
                .formatted(java(), sleeper)
                .replace('\\', '/');
    }

    private static String java() {
        return Path.of(System.getProperty("java.home"), "bin", "java").toString();
    }

    /** An orphan that has died stays listed until the system reaps it, but with no command. */
    private static void awaitGone(String pids) {
        for (String pid : pids.split(" ", -1)) {
            await(
                    () ->
                            ProcessHandle.of(Long.parseLong(pid))
                                    .flatMap(it -> it.info().command())
                                    .isEmpty());
        }
    }

    @Test
    void aWorkerThatDiesTakesItsChildrenWithIt(@TempDir Path folder) throws IOException {
        try (NotebookUser learner =
                new NotebookUser(spawning(folder), "Runtime.getRuntime().halt(1);")) {
            String pids = printed(learner.run(1));
            assertThat(problem(learner.run(2)).message()).contains("ended");
            awaitGone(pids);
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    @Tag(Tiers.RELEASE)
    void nothingIsLeftWhetherTheNotebookClosesOrIsKilled(boolean killed, @TempDir Path folder)
            throws Exception {
        Path temporary = Files.createDirectory(folder.resolve("tmp"));
        Path cell =
                Files.writeString(
                        folder.resolve("cell"),
                        spawning(folder) + "LongStream.range(0, Long.MAX_VALUE).sum()");
        Process parent =
                new ProcessBuilder(
                                java(),
                                "-Djava.io.tmpdir=" + temporary,
                                "-XX:TieredStopAtLevel=1",
                                "-cp",
                                System.getProperty("java.class.path"),
                                Parent.class.getName(),
                                cell.toString())
                        .start();
        try {
            String pids = parent.inputReader().readLine();
            assertThat(temporary).isNotEmptyDirectory();
            if (killed) {
                parent.destroyForcibly().waitFor();
            } else {
                parent.getOutputStream().write('\n');
                parent.getOutputStream().flush();
                assertThat(parent.inputReader().readLine()).isEqualTo("closed");
            }
            awaitGone(pids);
            assertThat(temporary).isEmptyDirectory();
        } finally {
            parent.destroyForcibly();
        }
    }

    /** Runs a cell, closes the notebook at the first key, and lives on. */
    static final class Parent {
        private Parent() {}

        static void main(String[] args) throws IOException {
            try (NotebookUser learner = new NotebookUser(Files.readString(Path.of(args[0])))) {
                var _ = learner.startAndSeeOutput(1);
                System.out.println(printed(learner.cell(1).run));
                System.in.read();
            }
            System.out.println("closed");
            System.in.read();
        }
    }
}
