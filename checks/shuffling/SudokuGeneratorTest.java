import org.junit.jupiter.api.Test;

import support.Example;
import support.Grids;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;

class SudokuGeneratorTest {
    private Example example;

    @Test
    void withNoHolesItGivesASolvedGrid() {
        for (int size : List.of(4, 9)) {
            int[][] grid = generate(size, 0, 1);
            example.on(new int[size][size]).expectSolution(grid);
        }
    }

    @Test
    void digsAsManyHolesAsItIsAskedFor() {
        for (int holes = 1; holes <= 3; holes++) {
            expectHoles(holes, generate(4, holes, holes));
        }
    }

    @Test
    void theSameSeedGivesTheSamePuzzle() {
        int[][] first = generate(9, 20, 7);
        int[][] second = generate(9, 20, 7);
        Example.of("generate(9, 20, new Random(7)) gave this, and was then called again")
                .on(first)
                .expect(first, second);
    }

    @Test
    void aPuzzleHasExactlyOneSolution() {
        for (int seed = 0; seed < 24; seed++) {
            int holes = seed < 20 ? 9 : 40;
            int[][] puzzle = generate(seed < 20 ? 4 : 9, holes, seed);
            solution(puzzle);
            expectHoles(holes, puzzle);
        }
    }

    @Test
    void otherSeedsGiveOtherSolutionsAndOtherHoles() {
        Set<String> solutions = new HashSet<>();
        Set<String> patterns = new HashSet<>();
        for (int seed = 0; seed < 8; seed++) {
            int[][] puzzle = generate(9, 12, seed);
            solutions.add(Arrays.deepToString(solution(puzzle)));
            patterns.add(Arrays.deepToString(puzzle).replaceAll("[1-9]", "#"));
        }
        Example all = Example.of("generate(9, 12, random), with 8 different seeds");
        all.check(solutions.size() >= 5, "at least 5 different solutions", solutions.size());
        all.check(patterns.size() >= 5, "at least 5 different patterns of holes", patterns.size());
    }

    private int[][] generate(int size, int holes, int seed) {
        example = Example.of("generate(%s, %s, new Random(%s))", size, holes, seed);
        int[][] grid = example.run(() -> SudokuGenerator.generate(size, holes, new Random(seed)));
        example.check(
                grid != null
                        && grid.length == size
                        && Arrays.stream(grid).allMatch(row -> row != null && row.length == size),
                "a grid of " + size + " rows and columns",
                grid);
        return Grids.copy(grid);
    }

    private void expectHoles(int holes, int[][] puzzle) {
        long empty =
                Arrays.stream(puzzle).flatMapToInt(Arrays::stream).filter(it -> it == 0).count();
        if (empty != holes)
            example.fail("holes: " + holes, "holes: " + empty + ", in " + text(puzzle));
    }

    private int[][] solution(int[][] puzzle) {
        List<int[][]> found = new ArrayList<>();
        search(Grids.copy(puzzle), 0, found);
        if (found.size() != 1) {
            example.fail(
                    "a puzzle with one solution",
                    text(puzzle) + ", which has " + (found.isEmpty() ? "none" : "two or more"));
        }
        example.on(puzzle).expectSolution(found.getFirst());
        return found.getFirst();
    }

    private static String text(int[][] grid) {
        return String.join(
                " / ",
                Arrays.stream(grid)
                        .map(
                                row ->
                                        Arrays.toString(row)
                                                .replaceAll("[^-\\d]", "")
                                                .replace('0', '.'))
                        .toList());
    }

    /** Stops at two solutions. */
    private static void search(int[][] grid, int cell, List<int[][]> found) {
        int size = grid.length;
        if (cell == size * size) {
            found.add(Grids.copy(grid));
        } else if (grid[cell / size][cell % size] != 0) {
            search(grid, cell + 1, found);
        } else {
            for (int digit : Grids.candidates(grid, cell / size, cell % size)) {
                grid[cell / size][cell % size] = digit;
                if (found.size() < 2) search(grid, cell + 1, found);
                grid[cell / size][cell % size] = 0;
            }
        }
    }
}
