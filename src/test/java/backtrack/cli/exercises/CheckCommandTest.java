package backtrack.cli.exercises;

import static org.assertj.core.api.Assertions.assertThat;

import backtrack.Tiers;
import backtrack.cli.CommandResult;
import backtrack.cli.Main;
import backtrack.terminal.ExitStatus;
import backtrack.terminal.TerminalStreams;

import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

import java.io.IOException;
import java.io.PipedInputStream;
import java.io.PipedOutputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Pattern;
import java.util.stream.Stream;

class CheckCommandTest {
    @TempDir Path workspace;

    private CommandResult run(Object... arguments) {
        return CommandResult.of(
                Stream.concat(Stream.of(arguments), Stream.of("--workspace", workspace)).toArray());
    }

    private Map<String, Object> listed(String id) throws IOException {
        return run("exercises", id, "--json").json().getFirst();
    }

    private Path path(String id, String field) throws IOException {
        return Path.of((String) listed(id).get(field));
    }

    @Test
    void aFailingSearchIsDrawnNamedAndShownWhateverTheWorkspacesTestsSay() throws IOException {
        assertThat(listed("lost-solution"))
                .containsEntry("status", "new")
                .containsEntry("lesson", "backtracking");
        Path tests = workspace.resolve("exercises/lost-solution/test/LostSolutionTest.java");
        Files.writeString(tests, Files.readString(tests).replace("expect(true", "expect(false"));
        CommandResult check =
                run("check", "lost-solution", "--show", "--terminal", "--timeout", 60);
        assertThat(check.status()).isEqualTo(ExitStatus.NO);
        assertThat(check.out())
                .contains(
                        "0  a  b  b  b  b",
                        "Expected: true",
                        "Got:      false",
                        "Partial undo.",
                        "usedColumns")
                .contains("Q")
                .doesNotContain("org.junit");
    }

    @Test
    @Tag(Tiers.RELEASE)
    void watchSeesEveryWayOfSavingAndOffersTheNextExercise() throws Exception {
        Path file = path("digits-left", "file");
        String model = Files.readString(path("digits-left", "solution"));
        Path other = path("candidates", "file");
        StringWriter out = new StringWriter();
        try (PipedOutputStream keys = new PipedOutputStream()) {
            TerminalStreams streams =
                    new TerminalStreams(
                            new PipedInputStream(keys),
                            new PrintWriter(out),
                            new PrintWriter(out),
                            false);
            var status =
                    CompletableFuture.supplyAsync(
                            () ->
                                    Main.run(
                                            streams,
                                            "check",
                                            "digits-left",
                                            "--watch",
                                            "--timeout",
                                            "60",
                                            "--workspace",
                                            workspace.toString()));
            await(out, "Failed: Leaves both sets as they were", status);
            Files.delete(other);
            Files.writeString(file, model.replace("seen);", "seen)"));
            await(out, "';' expected", status);
            assertThat(out.toString()).doesNotContain("Candidates");
            Files.writeString(file, "half");
            Path draft = Files.writeString(file.resolveSibling("draft"), model);
            Files.move(draft, file, StandardCopyOption.REPLACE_EXISTING);
            await(out, "Next is ", status);
            keys.write('q');
            assertThat(status.get()).isEqualTo(ExitStatus.DONE);
        }
        assertThat(listed("digits-left")).containsEntry("status", "passed");
        assertThat(run("reset", "DigitsLeft.java").out()).contains("DigitsLeft-1.java");
        assertThat(listed("digits-left")).containsEntry("status", "new");
    }

    private static void await(StringWriter out, String text, CompletableFuture<?> watch)
            throws InterruptedException {
        for (int look = 0;
                look < 6_000 && !watch.isDone() && !out.toString().contains(text);
                look++) {
            Thread.sleep(20);
        }
        assertThat(out.toString()).contains(text);
    }

    @Test
    void hintsComeOneAtATimeAndTheAnswerOnlyOnRequest() throws IOException {
        assertThat(run("hint", "digits-left").out()).contains("Hint 1").doesNotContain("Hint 2");
        assertThat(run("hint", "digits-left").out()).contains("Hint 2").doesNotContain("Hint 3");
        assertThat(run("hint", "digits-left").out()).contains("    left.removeAll(seen);");
        assertThat(run("hint", "digits-left").out()).doesNotContain("class DigitsLeft");
        assertThat(run("hint", "digits-left", "--answer").out())
                .isEqualToIgnoringWhitespace(Files.readString(path("digits-left", "solution")));
    }

    @Test
    void aMistypedNameIsBadInputAndMakesNoFiles() {
        CommandResult check = run("check", "digit-left");
        assertThat(check.status()).isEqualTo(ExitStatus.BAD_INPUT);
        assertThat(check.err()).contains("Did you mean", "digits-left");
        assertThat(workspace).isEmptyDirectory();
    }

    @Test
    @Tag(Tiers.RELEASE)
    void theGuidesExerciseVerifiesAndEachKindOfFlawIsCaught(@TempDir Path course)
            throws IOException {
        String guide = Files.readString(Path.of("docs/authoring.adoc")).replace("\r", "");
        var files =
                Pattern.compile("(?s)\n\\.(\\w+/[\\w/.-]+)\n\\[source,\\w+]\n----\n(.*?\n)----")
                        .matcher(guide)
                        .results()
                        .toList();
        assertThat(files).hasSize(4);
        for (var file : files) {
            Files.createDirectories(course.resolve(file.group(1)).getParent());
            Files.writeString(course.resolve(file.group(1)), file.group(2));
        }
        Files.writeString(course.resolve("01-knights-tour.adoc"), "= Knight\n\nWords.\n");
        CommandResult sound = CommandResult.of("verify", course, "--timeout", 60);
        assertThat(sound.status()).as(sound.out()).isEqualTo(ExitStatus.DONE);
        String quoted = sound.out().lines().toList().get(1);
        assertThat(quoted).contains("knight-jump");
        assertThat(guide).contains(quoted);

        Files.writeString(course.resolve(files.get(0).group(1)), files.get(1).group(2));
        Files.writeString(
                course.resolve(files.get(3).group(1)),
                files.get(3).group(2)
                        + "wrong: shallow-copy\n"
                        + "- Math.abs(toRow\n"
                        + "+ Math.negateExact(toRow\n"
                        + "wrong: x\n"
                        + "- absent\n"
                        + "right:\n"
                        + "- Math.abs(toRow\n"
                        + "+ Math.negateExact(toRow\n");
        Files.writeString(course.resolve("solutions/knights-tour/Stray.java"), "");
        CommandResult flawed = CommandResult.of("verify", course, "--timeout", 60);
        assertThat(flawed.status()).isEqualTo(ExitStatus.NO);
        assertThat(flawed.out())
                .contains(
                        "must start with its task",
                        "the starter must compile and fail",
                        "must get `shallow-copy`",
                        "`absent` once",
                        "this answer must pass",
                        "Stray.java");
    }
}
