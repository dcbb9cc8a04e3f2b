package backtrack.shipped;

import static org.assertj.core.api.Assertions.assertThat;

import backtrack.RequiredTools;
import backtrack.classroom.coursework.TestZips;
import backtrack.exercise.Exercise;
import backtrack.exercise.ExerciseCatalogue;
import backtrack.kernel.client.Isolation;
import backtrack.platform.SystemLibraries;
import backtrack.shipped.DocumentedCommands.Command;
import backtrack.shipped.TestShell.Running;

import org.junit.jupiter.api.BeforeAll;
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
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;

/**
 * Types each of the docs' {@code backtrack} commands at a shell, with the unpacked archive on the
 * PATH, in a fresh copy of a folder that has the files they name.
 */
@EnabledOnOs(OS.LINUX)
@Timeout(value = 15, unit = TimeUnit.MINUTES)
class KitCommandsIT {
    private static final Pattern PLACEHOLDER =
            Pattern.compile("[\\[|]|\\b(DIR|FILE|LESSON|EXERCISE)(?!\\.)\\b");

    /** Prose names these without their arguments. */
    private static final Set<String> MENTIONS = Set.of("export", "generate", "play", "verify");

    /** The learner's answers that pass. */
    private static final List<String> SOLVED = List.of("sets", "fill-sudoku");

    @TempDir private static Path parent;
    private static TestShell teacher;

    @BeforeAll
    @Timeout(value = 15, unit = TimeUnit.MINUTES)
    static void layOutAClassroom() throws Exception {
        Path kit = BuiltArchive.unpack(parent);
        teacher =
                new TestShell(
                        Files.createDirectory(parent.resolve("desk")),
                        Map.of(
                                "HOME",
                                parent.toString(),
                                "PATH",
                                kit + ":/usr/bin:/bin",
                                "PROJECT",
                                Path.of("").toAbsolutePath().toString(),
                                "BACKTRACK_WORKSPACE",
                                "."));
        warmUp();
        teacher.run(
                """
                set -e
                printf 'Name,Student ID\\nLEARNER,1\\nAbsentee,2\\n' > class.csv
                backtrack assign --roster class.csv --exercises %s --answers --out handed-in
                rm -r handed-in/Absentee
                cp -R handed-in/LEARNER/. .
                cp -R "$PROJECT/docs/example" course
                cp course/*.adoc my-lesson.adoc
                cp "$PROJECT/src/test/resources/solvers/QueensList.java" Solver.java
                backtrack generate sudoku --number 2 | tee homework.txt > puzzles.txt
                echo '[{"regions": ["AABB", "AABB", "CCDD", "CCDD"]}]' > boards.json
                """
                        .formatted(String.join(",", SOLVED)));
        ExerciseCatalogue catalogue = ExerciseCatalogue.bundled();
        for (Exercise exercise : catalogue.exercises()) {
            if (SOLVED.contains(exercise.id()) || SOLVED.contains(exercise.lesson())) {
                String model = Files.readString(exercise.solution());
                Files.writeString(answer("", exercise), model);
                Files.writeString(
                        answer("handed-in/LEARNER", exercise),
                        model.replace("grid[row][col] = 0;", ""));
            }
        }
        teacher.run("backtrack submit --out FILE.zip");
        downloadFromMoodle();
    }

    private static void downloadFromMoodle() throws Exception {
        // On the learner's own computer: the teacher's workspace would go on to follow this folder.
        teacher.with("BACKTRACK_WORKSPACE", parent.resolve("learner"))
                .run("backtrack submit --workspace handed-in/LEARNER --out ../work.backtrack");
        Files.write(
                teacher.folder().resolve("submissions.zip"),
                TestZips.of(
                        "LEARNER_71_assignsubmission_file/work.backtrack",
                        Files.readAllBytes(parent.resolve("work.backtrack"))));
        Files.writeString(
                teacher.folder().resolve("worksheet.csv"),
                """
                Identifier,Full name,Grade,Maximum Grade,Last modified (grade),Feedback comments
                Participant 71,LEARNER,,100.00,-,
                """);
    }

    /** An archive's first start has its caches made, and every later command uses them. */
    private static void warmUp() throws Exception {
        teacher.run(
                "backtrack --version && cd .. && until [ -f .cache/backtrack/start/made-for.txt ];"
                        + " do sleep 1; done");
        assertThat(parent.resolve(".cache/backtrack/start/kit.aot")).isNotEmptyFile();
        assertThat(parent.resolve(".cache/backtrack/start/worker.aot")).isNotEmptyFile();
    }

    private static Path answer(String workspace, Exercise exercise) {
        return teacher.folder()
                .resolve(
                        workspace,
                        "exercises",
                        exercise.id(),
                        "src",
                        exercise.lesson(),
                        exercise.name() + ".java");
    }

    static List<Command> commands() throws IOException {
        return DocumentedCommands.commandsOf("backtrack");
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("commands")
    void itWorksAsTyped(Command command, @TempDir Path folder) throws Exception {
        teacher.with("COPY", folder).run("cp -Rp . \"$COPY\"");
        TestShell shell = new TestShell(folder, teacher.environment());
        String line = command.text();
        String rest = line.replaceFirst("backtrack ?", "");
        if (PLACEHOLDER.matcher(line).find() || MENTIONS.contains(rest)) {
            helpAgrees(shell, rest);
        } else if (line.contains("--watch")) {
            givesAVerdictAndWaits(shell, line);
        } else if (rest.startsWith("play ")) {
            opensAWindow(shell, line);
        } else if (rest.startsWith("new lesson \"Knight")) {
            shell.run("rm -r course && " + line);
        } else if (rest.startsWith("grade ")) {
            String sandbox = Isolation.SANDBOXED.obstacle().isEmpty() ? "" : " --no-sandbox";
            // The answer that was handed in has a mistake to show.
            shell.run(line + sandbox, line.contains("--show") ? 1 : 0);
        } else {
            shell.run(line);
        }
    }

    /** A synopsis cannot be typed, but its command and its options must exist. */
    private static void helpAgrees(TestShell shell, String synopsis) throws Exception {
        String name = synopsis.replaceFirst("[^a-z].*", "");
        String help = shell.run("backtrack " + name + " --help");
        assertThat(help).contains("Usage: backtrack " + name);
        Pattern.compile("--[a-z-]+")
                .matcher(synopsis)
                .results()
                .forEach(option -> assertThat(help).contains(option.group()));
    }

    private static void givesAVerdictAndWaits(TestShell shell, String line) throws Exception {
        try (Running watch = shell.start(line)) {
            watch.until(() -> Pattern.compile("(?i)passed|failed").matcher(watch.output()).find());
            assertThat(watch.process().isAlive()).isTrue();
            watch.warnedOfNothing();
        }
    }

    private static void opensAWindow(TestShell shell, String line) throws Exception {
        RequiredTools.require(SystemLibraries.GTK.missing().isEmpty(), "GTK 3");
        RequiredTools.program("Xvfb");
        RequiredTools.program("xdotool");
        try (Running screen = shell.start("Xvfb -displayfd 1 -nolisten tcp -noreset")) {
            screen.until(() -> screen.output().endsWith("\n"));
            TestShell withDisplay = shell.with("DISPLAY", ":" + screen.output().strip());
            String search = "xdotool search --onlyvisible --name 'Queens|Sudoku' || true";
            try (Running game = withDisplay.start(line)) {
                game.until(() -> !withDisplay.run(search).isBlank());
                game.warnedOfNothing();
            }
        }
    }
}
