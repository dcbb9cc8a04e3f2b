package backtrack.ui.present;

import static org.assertj.core.api.Assertions.assertThat;

import backtrack.kernel.Event;
import backtrack.kernel.Journey;

import org.junit.jupiter.api.Test;

import java.util.List;

class ClickerTest {
    @Test
    void onlyAPersonsPageKeysInACellsWindowTurnThePage() {
        List<Journey> journeys =
                List.of(
                        new Journey("KEY_PRESSED", "PAGE_UP", false, false, List.of()),
                        new Journey("KEY_RELEASED", "PAGE_UP", false, false, List.of()),
                        new Journey("KEY_PRESSED", "PAGE_UP", true, false, List.of()),
                        new Journey("KEY_PRESSED", "RIGHT", false, false, List.of()),
                        new Journey("KEY_PRESSED", "PAGE_DOWN", false, false, List.of()));
        assertThat(Clicker.pressesIn(new Event.Dispatched("cell", journeys, 0)))
                .containsExactly(Clicker.PAGE_UP, Clicker.PAGE_DOWN);
    }
}
