package backtrack.bench;

import backtrack.puzzle.Board;
import backtrack.puzzle.Cell;
import backtrack.puzzle.Puzzle;
import backtrack.puzzle.Queens;
import backtrack.puzzle.Sudoku;
import backtrack.puzzle.Unit;

import org.chocosolver.solver.Model;
import org.chocosolver.solver.variables.IntVar;

/** The two puzzles as a textbook would state them for the Choco solver, with its default search. */
final class ChocoModels {
    private ChocoModels() {}

    static long count(Puzzle puzzle, long limit) {
        Model model =
                switch (puzzle) {
                    case Sudoku sudoku -> model(sudoku);
                    case Queens queens -> model(queens);
                };
        long solutions = 0;
        while (solutions < limit && model.getSolver().solve()) {
            solutions++;
        }
        return solutions;
    }

    private static Model model(Sudoku sudoku) {
        Model model = new Model();
        int size = sudoku.size();
        IntVar[] digits = new IntVar[size * size];
        for (Cell cell : sudoku.layout().cells()) {
            int given = sudoku.givens().at(cell);
            digits[cell.index(size)] =
                    given == Board.EMPTY ? model.intVar(1, sudoku.symbols()) : model.intVar(given);
        }
        for (Unit unit : sudoku.units()) {
            model.allDifferent(
                            unit.cells().stream()
                                    .map(cell -> digits[cell.index(size)])
                                    .toArray(IntVar[]::new))
                    .post();
        }
        return model;
    }

    private static Model model(Queens queens) {
        Model model = new Model();
        int size = queens.size();
        String letters = queens.letters();
        IntVar[] columns = model.intVarArray(size, 0, size - 1);
        IntVar[] regions = model.intVarArray(size, 0, size - 1);
        for (int row = 0; row < size; row++) {
            int[] regionByColumn =
                    queens.regions().get(row).chars().map(letters::indexOf).toArray();
            model.element(regions[row], regionByColumn, columns[row]).post();
            if (row > 0) {
                model.distance(columns[row - 1], columns[row], ">", 1).post();
            }
        }
        model.allDifferent(columns).post();
        model.allDifferent(regions).post();
        return model;
    }
}
