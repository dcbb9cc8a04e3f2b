package backtrack.classroom;

import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;
import java.util.stream.IntStream;

/** Guesses which name was meant. */
final class Spelling {
    private Spelling() {}

    /** A question that starts with a space, or "" if no name is close. */
    static String hint(String typed, Collection<String> names) {
        String lower = typed.toLowerCase(Locale.ROOT);
        return names.stream()
                .filter(name -> !name.isEmpty() && distance(lower, name) <= 2)
                .min(Comparator.comparingInt(name -> distance(lower, name)))
                .map(name -> " Did you mean \"" + name + "\"?")
                .orElse("");
    }

    /** The fewest letters to add, drop or change (Levenshtein). */
    private static int distance(String from, String to) {
        int[] above = IntStream.rangeClosed(0, to.length()).toArray();
        for (int i = 1; i <= from.length(); i++) {
            int[] row = new int[above.length];
            row[0] = i;
            for (int j = 1; j < row.length; j++) {
                int change = above[j - 1] + (from.charAt(i - 1) == to.charAt(j - 1) ? 0 : 1);
                row[j] = Math.min(change, Math.min(above[j], row[j - 1]) + 1);
            }
            above = row;
        }
        return above[to.length()];
    }
}
