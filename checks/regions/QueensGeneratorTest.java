import org.junit.jupiter.api.Test;

import support.Boards;
import support.Example;

import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;

class QueensGeneratorTest {
    private Example example;

    @Test
    void givesABoardWithARegionForEachRow() {
        for (int size = 4; size <= 6; size++) generate(size, 1);
    }

    @Test
    void everyRegionIsInOnePiece() {
        for (int seed = 0; seed < 9; seed++) expectWhole(generate(4 + seed / 4, seed));
    }

    @Test
    void aBoardHasExactlyOneSolution() {
        for (int seed = 0; seed < 15; seed++) {
            String[] board = generate(4 + seed / 6, seed);
            int solutions = Boards.solutions(board.length, board).size();
            if (solutions != 1) {
                example.fail(
                        "a board with one solution",
                        String.join(" / ", board) + ", which has " + solutions);
            }
        }
    }

    @Test
    void theSameSeedGivesTheSameBoard() {
        Example.of("generate(5, new Random(7)), twice").expect(generate(5, 7), generate(5, 7));
    }

    @Test
    void otherSeedsGiveOtherBoards() {
        Set<List<String>> boards = new HashSet<>();
        for (int seed = 0; seed < 8; seed++) boards.add(List.of(generate(5, seed * 7919)));
        Example.of("generate(5, random), with 8 different seeds")
                .check(boards.size() >= 5, "at least 5 different boards", boards.size());
    }

    private String[] generate(int size, int seed) {
        example = Example.of("generate(%s, new Random(%s))", size, seed);
        String[] board = example.run(() -> QueensGenerator.generate(size, new Random(seed)));
        expectLetters(size, board);
        long regions = String.join("", board).chars().distinct().count();
        example.check(regions == size, size + " regions", board);
        return board.clone();
    }

    private void expectLetters(int size, String[] board) {
        char last = (char) ('A' + size - 1);
        String pattern = "[A-" + last + "]{" + size + "}";
        example.check(
                board != null
                        && board.length == size
                        && Arrays.stream(board)
                                .allMatch(row -> row != null && row.matches(pattern)),
                size + " rows of " + size + " letters, from A to " + last,
                board);
    }

    private void expectWhole(String[] board) {
        char[][] map = Arrays.stream(board).map(String::toCharArray).toArray(char[][]::new);
        Set<Character> seen = new HashSet<>();
        for (int row = 0; row < map.length; row++) {
            for (int col = 0; col < map.length; col++) {
                char letter = map[row][col];
                if (letter == '.') continue;
                example.check(seen.add(letter), "region " + letter + " in one piece", board);
                rubOut(map, letter, row, col);
            }
        }
    }

    private static void rubOut(char[][] map, char letter, int row, int col) {
        if (row < 0 || col < 0 || row == map.length || col == map.length) return;
        if (map[row][col] != letter) return;
        map[row][col] = '.';
        for (int step : List.of(-1, 1)) {
            rubOut(map, letter, row + step, col);
            rubOut(map, letter, row, col + step);
        }
    }
}
