package backtrack.shipped;

import static org.assertj.core.api.Assertions.assertThat;

import backtrack.shipped.DocumentedCommands.Command;

import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/** Types the README's first command, and each of the docs' Maven commands, in an unbuilt copy. */
@EnabledOnOs(OS.LINUX)
@Timeout(value = 15, unit = TimeUnit.MINUTES)
class MavenCommandsIT {
    @TempDir private static Path parent;
    private static TestShell clone;
    private static String firstRun;

    @BeforeAll
    @Timeout(value = 15, unit = TimeUnit.MINUTES)
    static void runTheKitInAFreshCopy() throws Exception {
        Path copy = Files.createDirectory(parent.resolve("my clone"));
        TestShell.in(Path.of("").toAbsolutePath())
                .with("COPY", copy)
                .run(
                        "cp -Rp .mvn pom.xml backtrack* README.md checks docs exercises lessons"
                                + " solutions src \"$COPY\"");
        clone = TestShell.in(copy).with("BACKTRACK_WORKSPACE", parent.resolve("work"));
        firstRun = clone.run("./backtrack");
        clone.run(
                """
                set -e
                ./backtrack exercises
                cp solutions/*/Candidates.java ../work/exercises/candidates/src/sets
                """);
    }

    @Test
    void theKitBuildsItselfAndPlaysALesson() {
        assertThat(firstRun).contains("[Q]");
        assertThat(clone.folder().resolve("target/kit.aot")).isNotEmptyFile();
        assertThat(clone.folder().resolve("target/worker.aot")).isNotEmptyFile();
    }

    /**
     * The two tiers of {@code mvn verify} are what CI runs, this test among them. A command is also
     * left out if another runs all of it and then one more goal.
     */
    static List<Command> commands() throws IOException {
        List<Command> all = DocumentedCommands.commandsOf("mvn");
        return all.stream()
                .filter(command -> !command.text().matches("mvn verify( -Prelease)?"))
                .filter(command -> all.stream().noneMatch(other -> goesOnFrom(command, other)))
                .toList();
    }

    private static boolean goesOnFrom(Command first, Command longer) {
        return longer.text().startsWith(first.text() + " exec:");
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("commands")
    void itWorksAsTyped(Command command) throws Exception {
        String line = command.text();
        if (line.matches("mvn (-o )?test")) {
            // These are for a learner's workspace, and the first run there must be online.
            line = "cd ../work/exercises/candidates && mvn -q test && " + line;
        } else if (line.contains("exec@benchmarks")) {
            // In full, this and the next take longer than all the tests.
            line += " -Dbenchmarks=generator";
        } else if (line.contains("exec@drills")) {
            line += " -Ddrills=kill:10";
        }
        // What Maven itself warns of on a new JDK is not the kit's to prevent.
        assertThat(clone.run("exec 2>&1; " + line)).contains("BUILD SUCCESS");
        if (line.contains("exec@installer")) {
            thePackageHoldsAKitThatRuns();
        }
    }

    private static void thePackageHoldsAKitThatRuns() throws Exception {
        assertThat(clone.run("dpkg-deb --field target/dist/*.deb Depends")).contains("libgtk-3-0");
        clone.run("dpkg-deb --extract target/dist/*.deb ../installed");
        assertThat(parent.resolve("installed/opt/backtrack/lib/backtrack-backtrack.desktop"))
                .content()
                .contains(
                        "Exec=/opt/backtrack/bin/backtrack %f",
                        "MimeType=application/x-backtrack-assignment");
        TestShell user =
                new TestShell(parent, Map.of("BACKTRACK_WARM_UP", "off"))
                        .with("HOME", parent)
                        .with("PATH", "/usr/bin:/bin");
        assertThat(user.run("installed/opt/backtrack/lib/app/backtrack doctor"))
                .contains("installed/opt/backtrack/lib/runtime runs cells.");
        assertThat(user.run("installed/opt/backtrack/bin/backtrack 2>&1", 2))
                .startsWith("There is no display.");
    }
}
