package backtrack.cli.puzzles;

import static org.assertj.core.api.Assertions.assertThat;

import backtrack.cli.CommandResult;
import backtrack.puzzle.Generator;
import backtrack.puzzle.Layout;
import backtrack.puzzle.PuzzleText;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

import java.io.IOException;
import java.util.List;
import java.util.Map;

class GenerateCommandTest {
    private static CommandResult generate(String arguments) {
        return CommandResult.of((Object[]) ("generate " + arguments).split(" "));
    }

    @Test
    void whatItPrintsReadsBackAsThePuzzle() throws PuzzleText.Unreadable {
        assertThat(PuzzleText.read(generate("queens --seed 3").out()))
                .isEqualTo(Generator.queens(10, 3));
        assertThat(PuzzleText.read(generate("sudoku --seed 3").out()))
                .isEqualTo(Generator.sudoku(Layout.classic(9), 3));
    }

    @Test
    void withNoSeedItTellsTheOneThatItPicked() {
        CommandResult random = generate("queens --size 6 --number 2");
        CommandResult again =
                generate("queens --size 6 --number 2 --seed " + random.err().split("[ .]", -1)[1]);
        assertThat(again.out()).isEqualTo(random.out()).hasLineCount(13);
        assertThat(again.err()).isEmpty();
    }

    @Test
    void manyPuzzlesAllDifferAndEachHasItsOwnSeed() throws IOException {
        String options = "queens --size 4 --difficulty easy --json";
        List<Map<String, Object>> puzzles = generate(options + " --seed 0 --number 60").json();
        assertThat(puzzles).hasSize(60).allMatch(it -> "easy".equals(it.get("difficulty")));
        assertThat(puzzles).extracting(it -> it.get("text")).doesNotHaveDuplicates();
        Map<String, Object> last = puzzles.getLast();
        assertThat(last).containsEntry("index", 60).containsEntry("variant", "regions");
        assertThat(generate(options + " --seed " + last.get("seed")).json().getFirst())
                .containsEntry("text", last.get("text"));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            textBlock =
                    """
                    chess                              | chess
                    queens --size 19                   | 4 to 18
                    queens --number 0                  | from 1
                    queens --variant x                 | is for Sudoku
                    queens --variant classic           | empty board
                    queens --difficulty evil           | evil
                    sudoku --size 25                   | 4, 6, 9 or 16
                    sudoku --variant jigsaw            | not jigsaw
                    sudoku --variant samurai --size 16 | Leave out --size
                    sudoku --size 4 --difficulty hard  | larger size
                    """)
    void badInputIsExplained(String arguments, String message) {
        CommandResult refused = generate(arguments);
        assertThat(refused.status()).isEqualTo(2);
        assertThat(refused.out()).isEmpty();
        assertThat(refused.err()).contains(message).doesNotContain("Exception", "Seed");
    }
}
