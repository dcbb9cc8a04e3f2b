package backtrack.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import backtrack.drawing.Colour;

import org.junit.jupiter.api.Test;

import java.util.stream.IntStream;

class TerminalColoursTest {
    @Test
    void eachRegionHasATerminalColourOfItsOwnThatIsNearTheWindows() {
        assertThat(
                        IntStream.range(0, Colour.REGIONS)
                                .map(
                                        region ->
                                                TerminalColours.background(Colour.region(region))
                                                        .orElseThrow()))
                .doesNotHaveDuplicates()
                .as("#afd7ff for #a6ccf2, and #ffd787 for #ffd59a")
                .startsWith(153, 222);
    }
}
