package backtrack.cli.puzzles;

import static org.assertj.core.api.Assertions.assertThat;

import backtrack.cli.CommandResult;
import backtrack.lesson.LessonException;
import backtrack.puzzle.PuzzleId;
import backtrack.terminal.ExitStatus;
import backtrack.terminal.TerminalStreams;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

import java.io.ByteArrayInputStream;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;

class PlayCommandTest {
    @ParameterizedTest
    @CsvSource({
        "queens, resume",
        "queens --seed 42, queens-10-42",
        "queens --size 6, queens-6-\\d+",
        "queens --variant classic --size 8, queens-classic-8",
        "sudoku --variant triple-x --seed 3 --difficulty hard, sudoku-triple-x-9-3-hard",
        "sudoku-x-6-1, sudoku-x-6-1",
        "- --variant x, sudoku-x-4_1e2b3e4"
    })
    void theArgumentsChooseAGame(String arguments, String id) throws LessonException {
        PrintWriter nowhere = new PrintWriter(Writer.nullWriter());
        byte[] input = "1.....2..3.....4".getBytes(StandardCharsets.UTF_8);
        PlayCommand command = new PlayCommand();
        command.commandLine(
                        new TerminalStreams(
                                new ByteArrayInputStream(input), nowhere, nowhere, false))
                .setCaseInsensitiveEnumValuesAllowed(true)
                .parseArgs(arguments.split(" "));
        assertThat(command.puzzle().map(PuzzleId::toString).orElse("resume")).matches(id);
    }

    @ParameterizedTest
    @CsvSource({
        "play queens --size 19, 4 to 18 rows",
        "play sudoku --size 25, opened from a file",
        "play sudoku --variant jigsaw, no generator",
        "play queens-10, needs a seed",
        "play queens-10-42 --size 8, An ID names its puzzle already",
        "play nowhere.txt, no such file"
    })
    void badInputIsNamed(String arguments, String why) {
        CommandResult said = CommandResult.of((Object[]) arguments.split(" "));
        assertThat(said.status()).isEqualTo(ExitStatus.BAD_INPUT);
        assertThat(said.err()).contains(why).hasLineCount(1);
    }

    @Test
    void withNoDisplayItSaysSo() {
        CommandResult said = CommandResult.of("play", "queens");
        assertThat(said.status()).isEqualTo(ExitStatus.BAD_INPUT);
        assertThat(said.err()).startsWith("There is no display, and the games need a window.");
    }
}
