package backtrack.notebook;

import static backtrack.ui.notebook.NotebookWindowUser.soon;

import static org.assertj.core.api.Assertions.assertThat;

import backtrack.Tiers;
import backtrack.kernel.protocol.CellProblem;
import backtrack.notebook.program.ProgramReader;
import backtrack.run.RunOutput;

import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

class WatchedProgramTest {
    @TempDir private Path folder;

    private static String printed(WatchedProgram program) {
        return program.state()
                .run()
                .filter(run -> run.outcome().isDone())
                .map(run -> new RunOutput(run.analysis().recording()).between(0, Integer.MAX_VALUE))
                .orElse("");
    }

    @Test
    @Tag(Tiers.RELEASE)
    void aSaveRunsOnTheSameInputAndHasNoEffectsAndOneThatFailsKeepsTheRun() throws Exception {
        Path main =
                Files.writeString(
                        folder.resolve("Main.java"),
                        "void main() throws Exception { Greeter.greet(IO.readln()); }");
        String greeter =
                "class Greeter {\n static void greet(String who) throws Exception { %s } }";
        Path other = folder.resolve("Greeter.java");
        Files.writeString(other, greeter.formatted("IO.print(\"Hello \" + who);"));
        WatchedProgram.Source source =
                () ->
                        new SolverRun.Order(
                                ProgramReader.readAtHome(main), List.of(), Optional.empty(), "");
        var input = new ProgramInputLog(Optional.empty(), false);
        try (var program = new WatchedProgram(source, Duration.ofSeconds(60), _ -> {}, input)) {
            program.run();
            program.watch();
            soon(() -> assertThat(program.wantsInput()).isTrue());
            program.type("you\n");
            soon(() -> assertThat(printed(program)).isEqualTo("Hello you"));

            Files.writeString(other, greeter.formatted("IO.print(\"Bye \" + who); Log.add();"));
            soon(() -> assertThat(program.state().refusal()).isPresent());
            assertThat(program.state().refusal().orElseThrow().problems())
                    .extracting(it -> it.file() + ":" + it.line())
                    .containsExactly("Greeter.java:2");
            assertThat(printed(program)).isEqualTo("Hello you");

            Files.writeString(
                    folder.resolve("Log.java"),
                    """
                    class Log { static void add() {
                        try { new java.io.FileWriter("log.txt").close(); }
                        catch (Throwable any) { IO.print("caught"); } } }
                    """);
            soon(() -> assertThat(printed(program)).isEqualTo("Bye you"));
            CellProblem stop =
                    program.state().run().orElseThrow().outcome().join().problems().getFirst();
            assertThat(stop.headline(stop.file()))
                    .isEqualTo("Log.java, line 2: Stopped just before it would write to a file.");
            assertThat(program.state().refusal()).isEmpty();
            assertThat(folder.resolve("log.txt")).doesNotExist();

            program.run();
            soon(() -> assertThat(folder.resolve("log.txt")).exists());
        }
    }
}
