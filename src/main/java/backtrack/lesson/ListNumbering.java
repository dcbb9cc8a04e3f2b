package backtrack.lesson;

import java.util.Locale;

/** Writes the number of a list item in the list's style. */
final class ListNumbering {
    private static final int[] VALUES = {1000, 900, 500, 400, 100, 90, 50, 40, 10, 9, 5, 4, 1};
    private static final String[] NUMERALS = {
        "m", "cm", "d", "cd", "c", "xc", "l", "xl", "x", "ix", "v", "iv", "i"
    };

    private ListNumbering() {}

    static String of(String style, int number) {
        String marker = String.valueOf(number);
        if (style.endsWith("alpha") && number >= 1 && number <= 26) {
            marker = Character.toString('a' + number - 1);
        } else if (style.endsWith("roman") && number >= 1 && number < 4000) {
            marker = roman(number);
        }
        return (style.startsWith("upper") ? marker.toUpperCase(Locale.ROOT) : marker) + ".";
    }

    private static String roman(int number) {
        StringBuilder numeral = new StringBuilder();
        int left = number;
        for (int i = 0; i < VALUES.length; i++) {
            numeral.repeat(NUMERALS[i], left / VALUES[i]);
            left %= VALUES[i];
        }
        return numeral.toString();
    }
}
