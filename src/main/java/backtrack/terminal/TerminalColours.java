package backtrack.terminal;

import backtrack.drawing.Colour;

import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/** The colours of a board's squares, as numbers among the 256 that a terminal has. */
final class TerminalColours {
    /** Numbers 16 to 231 mix red, green and blue at these levels. Greys follow them. */
    private static final List<Integer> LEVELS = List.of(0, 95, 135, 175, 215, 255);

    private static final Map<Colour, Integer> NUMBERS = numbers();

    private TerminalColours() {}

    /** Nothing for a square that is only paper, which keeps the terminal's own background. */
    static OptionalInt background(Colour square) {
        Integer number = NUMBERS.get(square);
        return number == null ? OptionalInt.empty() : OptionalInt.of(number);
    }

    /** Each region takes the nearest colour that is still free, so no two look the same. */
    private static Map<Colour, Integer> numbers() {
        Map<Colour, Integer> numbers = new EnumMap<>(Colour.class);
        for (int region = 0; region < Colour.REGIONS; region++) {
            int wanted = Integer.decode(Colour.region(region).css(false));
            numbers.put(
                    Colour.region(region),
                    IntStream.range(16, 256)
                            .boxed()
                            .filter(it -> !numbers.containsValue(it))
                            .min(Comparator.comparingInt(it -> distance(it, wanted)))
                            .orElseThrow());
        }
        numbers.put(Colour.LIGHT_SQUARE, 255);
        numbers.put(Colour.DARK_SQUARE, 252);
        return numbers;
    }

    private static int distance(int number, int wanted) {
        int distance = 0;
        int mix = number - 16;
        for (int shift = 0; shift <= 16; shift += 8) {
            int level = number >= 232 ? 8 + 10 * (number - 232) : LEVELS.get(mix % 6);
            int off = level - ((wanted >> shift) & 0xff);
            distance += off * off;
            mix /= 6;
        }
        return distance;
    }
}
