import org.junit.jupiter.api.Test;

import support.Example;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

class TakeTurnsTest {
    @Test
    void aRightDigitSendsThePlayerToTheBack() {
        expect(List.of(true), List.of("Blue", "Green", "Red"));
    }

    @Test
    void aWrongDigitPutsThePlayerOut() {
        expect(List.of(false), List.of("Blue", "Green"));
    }

    @Test
    void playsEveryTurnInOrder() {
        expect(List.of(), List.of("Red", "Blue", "Green"));
        expect(List.of(true, false), List.of("Green", "Red"));
        expect(List.of(true, true, true, false, true, false, true), List.of("Blue"));
    }

    @Test
    void stopsWhenNobodyIsLeft() {
        expect(List.of(false, false, false, true, false), List.of());
    }

    private static void expect(List<Boolean> right, List<String> after) {
        Deque<String> players = new ArrayDeque<>(List.of("Red", "Blue", "Green"));
        Example example = Example.of("play(%s, %s)", new ArrayList<>(players), right);
        example.perform(() -> TakeTurns.play(players, new ArrayList<>(right)));
        example.expect("afterwards, players is", after, new ArrayList<>(players));
    }
}
