package backtrack.platform;

import java.text.Normalizer;

/** Makes a name from a user's file fit to stand in a line of text. */
public final class SafeLineText {
    private SafeLineText() {}

    /** On one line, with nothing that a terminal would obey or that reverses the text. */
    public static String of(String name) {
        return Normalizer.normalize(name, Normalizer.Form.NFC)
                .replaceAll("[\\u200b\\u200e\\u200f\\u202a-\\u202e\\u2066-\\u2069\\ufeff]", "")
                .replaceAll("[\\p{Cc}\\p{Z}]+", " ")
                .strip();
    }
}
