package backtrack.cli.puzzles;

import static org.assertj.core.api.Assertions.assertThat;

import backtrack.cli.CommandResult;

import org.junit.jupiter.api.Test;

import java.io.IOException;
import java.util.List;

class MathsCommandTest {
    @Test
    void withNoDisplayItPrintsTheFigures() {
        assertThat(CommandResult.of("maths").out())
                .isEqualTo(CommandResult.of("math").out())
                .contains("81 vertices and 810 edges", "288 full 4×4 grids, in 2 classes");
    }

    @Test
    void theFillOrderIsOfTheUsersPuzzle() throws IOException {
        CommandResult order =
                CommandResult.withInput(
                        "1.3.3.1221434321", "maths", "order", "--puzzle", "-", "--json");

        assertThat(order.json().getFirst())
                .containsEntry("rows", List.of(List.of(0, 1), List.of(0, 3), List.of(1, 1)))
                .containsEntry("fewest", List.of(List.of(0, 3), List.of(0, 1), List.of(1, 1)));
    }

    @Test
    void aPuzzleWithNoSolutionHasNoFillOrder() {
        CommandResult none = CommandResult.withInput("123....4........", "maths", "--puzzle", "-");

        assertThat(none.status()).isEqualTo(1);
        assertThat(none.err()).contains("no solution");
    }
}
