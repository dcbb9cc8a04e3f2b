import static org.junit.jupiter.api.Assertions.*;

import java.util.*;
import javafx.scene.control.Button;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import support.*;

/** Calls every helper. Each of an example's checks is given what it accepts and what it refuses. */
class HelpersTest {
    private static final String[] REGIONS = {"AABB", "AABB", "CCDD", "CCDD"};
    private static final String FULL = "1234 3412 2143 4321";

    @Test
    void doubles() {
        Example.of("twice(%s)", Teachers.NUMBER).returns(42, () -> Helpers.twice(Teachers.NUMBER));
    }

    @Test
    void callsTheCode() {
        Example example = Example.of("a call").on(REGIONS).at(0, 1);
        List<Integer> calls = new ArrayList<>();
        example.perform(() -> calls.add(1));
        assertEquals(List.of(1), calls);
        assertEquals("run", example.run(() -> "run"));
        assertEquals("search", example.search(() -> "search"));
        example.refuses(NumberFormatException.class, () -> Integer.parseInt("x"));
        fails(() -> example.refuses(NumberFormatException.class, () -> 1));
        fails(() -> example.returns(1, () -> 2));
    }

    @Test
    void judgesValues() {
        Example example = Example.of("a call").on(REGIONS, List.of(1));
        example.expect(new int[] {1}, new int[] {1});
        example.expect("the size is", 1, 1);
        example.check(true, "anything", 1);
        fails(() -> example.expect(1, 2));
        fails(() -> example.expect("the size is", 1, 2));
        fails(() -> example.check(false, "nothing", 1));
        fails(() -> example.advice("set-order", "Sort it.").fail("sorted", "not sorted"));
    }

    @Test
    void judgesBoards() {
        Example queens = Example.of("a call").onClassic(4, List.of());
        queens.expectSolution(List.of(1, 3, 0, 2));
        fails(() -> queens.expectSolution(List.of(0, 1, 2, 3)));

        int[][] grid = Grids.of("12.. 3412 2143 4321");
        Example sudoku = Example.of("a call").on(grid);
        sudoku.expectUnchanged();
        sudoku.expectSolution(Grids.of(FULL));
        fails(() -> sudoku.expectSolution(grid));
        grid[0][2] = 3;
        fails(sudoku::expectUnchanged);
    }

    /** A teacher's tests may state figures for these, so a seed keeps its board. */
    @Test
    void makesTheSameBoards() {
        assertEquals("CAABB CCABB CCDDB ECDDB EEDDD", String.join(" ", Boards.solvable(5, 1)));
        assertEquals("BBBDD CBBDE CCEEE CCCAE CCCAA", String.join(" ", Boards.unsolvable(5, 1)));
        assertEquals(List.of(3, 0), Boards.opening(REGIONS, 2, 1));
        assertArrayEquals(Grids.of(".412 12.. .341 41.."), Grids.solvable(4, 6, 1));
        assertArrayEquals(Grids.of(".42. .2.. 23.. 4..1"), Grids.unsolvable(4, 9, 1));
    }

    @Test
    void knowsTheRules() {
        assertTrue(Boards.allows(REGIONS, List.of(1), 3));
        assertFalse(Boards.allows(REGIONS, List.of(1), 2));
        assertEquals(List.of(List.of(1, 3, 0, 2), List.of(2, 0, 3, 1)), Boards.solutions(4, REGIONS));

        int[][] grid = Grids.of("12.. 3412 2143 4321");
        assertEquals(Set.of(3), Grids.candidates(grid, 0, 2));
        assertEquals(2, Grids.placements(grid, it -> it[0][2] == 0 ? 2 : 3, 10));
        assertArrayEquals(grid, Grids.copy(grid));
        assertNotSame(grid[0], Grids.copy(grid)[0]);
    }

    @Test
    @ExtendWith(Screen.class)
    void clicksAndPresses() {
        List<Object> seen = new ArrayList<>();
        Button button = Screen.show(new Button("Go"));
        button.setOnMouseClicked(event -> seen.add(event.getButton()));
        button.setOnKeyPressed(event -> seen.add(event.getCode()));
        Screen.click(button);
        Screen.click(button, MouseButton.SECONDARY);
        Screen.press(button, KeyCode.X);
        assertEquals(List.of(MouseButton.PRIMARY, MouseButton.SECONDARY, KeyCode.X), seen);
        fails(() -> Screen.expectBackground(Example.of("a call")));
    }

    @Test
    void waitsForTheScreen() {
        assertTrue(Screen.call(javafx.application.Platform::isFxApplicationThread));
        assertTrue(Screen.eventually(javafx.application.Platform::isFxApplicationThread));
        Screen.expectBackground(Example.of("a call"));
    }

    private static void fails(Runnable check) {
        assertThrows(AssertionError.class, check::run);
    }
}
