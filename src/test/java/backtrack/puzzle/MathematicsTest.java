package backtrack.puzzle;

import static org.assertj.core.api.Assertions.assertThat;

import backtrack.puzzle.solving.Solutions;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

import java.util.List;

class MathematicsTest {
    @ParameterizedTest
    @CsvSource({
        "CLASSIC, 4, 16, 56",
        "CLASSIC, 9, 81, 810",
        "X, 9, 81, 864",
        "SAMURAI, 9, 369, 3906"
    })
    void theGraphHasAnEdgeForEachPairOfPeers(Variant variant, int symbols, int cells, int edges) {
        Layout layout = Layout.of(variant, symbols);
        Graph graph = new Graph(new Sudoku(layout, Board.empty(layout.size())));

        assertThat(graph.vertices()).hasSize(cells);
        assertThat(graph.edges()).hasSize(edges);
    }

    @ParameterizedTest
    @ValueSource(ints = {4, 6, 9, 16})
    void everySymmetryGivesAnotherValidGridAndUndoesItself(int size) {
        Sudoku rules = new Sudoku(Board.empty(size));
        Board grid = Solutions.of(rules, 1).getFirst();

        assertThat(Symmetry.all(size))
                .isNotEmpty()
                .allSatisfy(
                        symmetry -> {
                            Board changed = symmetry.apply(grid);
                            assertThat(changed).isNotEqualTo(grid).matches(rules::isSolvedBy);
                            assertThat(symmetry.apply(changed)).isEqualTo(grid);
                        });
    }

    @Test
    void rowsOfDifferentBandsMayNotChangePlaces() {
        Sudoku grid = Sudoku.of("1234341221434321");

        assertThat(grid.clashes(new Symmetry.SwapRows(1, 2).apply(grid.givens())))
                .isNotEmpty()
                .allMatch(clash -> clash.rule() == PlacementConflict.Rule.BOX);
    }

    @Test
    void theSmallGridsFallIntoTwoClassesAndEachRouteArrives() {
        List<List<Census.Member>> classes = Census.classes();

        assertThat(classes).map(List::size).containsExactly(96, 192);
        for (List<Census.Member> members : classes) {
            for (Census.Member member : members) {
                Board grid = members.getFirst().grid();
                for (Symmetry symmetry : member.route()) {
                    grid = symmetry.apply(grid);
                }
                assertThat(grid).isEqualTo(member.grid());
            }
        }
    }

    @Test
    void fewestMeetsNoChoiceInAPuzzleThatItSolvesWithNoDeadEnd() {
        Sudoku puzzle =
                Sudoku.of(
                        "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79");
        Board solution = Solutions.of(puzzle, 1).getFirst();

        assertThat(FillOrder.byFewest(puzzle, solution))
                .hasSize(51)
                .startsWith(new FillOrder.Step(new Cell(4, 4), 5, 1))
                .allMatch(step -> step.candidates() == 1);
        assertThat(FillOrder.byRows(puzzle, solution))
                .startsWith(new FillOrder.Step(new Cell(0, 2), 4, 3))
                .endsWith(new FillOrder.Step(new Cell(8, 6), 1, 1));
    }
}
