package support;

import java.lang.reflect.Array;
import java.util.Collection;
import java.util.Comparator;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Values and boards as text. Sets and Maps are sorted, so that two are easy to compare. */
final class Text {
    private static final int MOST_ITEMS = 100;
    private static final int DEEPEST = 6;

    /** Puts 9 before 10. */
    private static final Comparator<String> SHORTEST_FIRST =
            Comparator.comparingInt(String::length).thenComparing(Comparator.naturalOrder());

    private Text() {}

    static String of(Object value) {
        return of(value, 0);
    }

    private static String of(Object value, int depth) {
        if (depth > DEEPEST) {
            return "...";
        }
        return switch (value) {
            case null -> "null";
            case String text -> '"' + text + '"';
            case Character letter -> "'" + letter + "'";
            case Set<?> set -> join("[", items(set.stream(), depth).sorted(SHORTEST_FIRST), "]");
            case Collection<?> all -> join("[", items(all.stream(), depth), "]");
            case Map<?, ?> map -> join("{", items(map.entrySet().stream(), depth).sorted(), "}");
            case Map.Entry<?, ?> it -> of(it.getKey(), depth) + "=" + of(it.getValue(), depth);
            case Object array when array.getClass().isArray() -> {
                IntStream indices = IntStream.range(0, Array.getLength(array));
                yield join("{", items(indices.mapToObj(at -> Array.get(array, at)), depth), "}");
            }
            default -> String.valueOf(value);
        };
    }

    private static Stream<String> items(Stream<?> values, int depth) {
        return values.limit(MOST_ITEMS).map(value -> of(value, depth + 1));
    }

    private static String join(String open, Stream<String> items, String close) {
        var all = items.toList();
        String end = all.size() == MOST_ITEMS ? ", ..." + close : close;
        return all.stream().collect(Collectors.joining(", ", open, end));
    }

    /** The regions are null for a Sudoku, and empty for a chessboard. */
    static String board(String[] regions, int[][] cells) {
        StringBuilder text = new StringBuilder();
        for (int row = 0; row < cells.length; row++) {
            text.append("   ");
            for (int col = 0; col < cells[row].length; col++) {
                boolean lettered = regions != null && regions.length > 0;
                char empty = lettered ? Character.toLowerCase(regions[row].charAt(col)) : '.';
                String piece = regions == null ? String.valueOf(cells[row][col]) : "Q";
                text.append(' ').append(cells[row][col] == 0 ? String.valueOf(empty) : piece);
            }
            text.append('\n');
        }
        return text.toString();
    }
}
