package backtrack.platform;

import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;

/** Guesses which name was meant. */
public final class SpellingSuggestion {
    private SpellingSuggestion() {}

    /** A question that starts with a space, or "" if no name is close. */
    public static String hint(String typed, Collection<String> names) {
        return names.stream()
                .filter(name -> !name.isEmpty() && distance(typed, name) <= 2)
                .min(Comparator.comparingInt(name -> distance(typed, name)))
                .map(name -> " Did you mean \"" + name + "\"?")
                .orElse("");
    }

    /** How many letters must be added, dropped, changed or swapped, ignoring case. */
    public static int distance(String one, String other) {
        char[] a = one.toLowerCase(Locale.ROOT).toCharArray();
        char[] b = other.toLowerCase(Locale.ROOT).toCharArray();
        int[][] cost = new int[a.length + 1][b.length + 1];
        for (int i = 0; i <= a.length; i++) {
            for (int j = 0; j <= b.length; j++) {
                if (i == 0 || j == 0) {
                    cost[i][j] = i + j;
                    continue;
                }
                int change = cost[i - 1][j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1);
                cost[i][j] = Math.min(change, Math.min(cost[i - 1][j], cost[i][j - 1]) + 1);
                if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
                    cost[i][j] = Math.min(cost[i][j], cost[i - 2][j - 2] + 1);
                }
            }
        }
        return cost[a.length][b.length];
    }
}
