package backtrack.lesson;

import static java.nio.charset.StandardCharsets.UTF_8;

import backtrack.platform.Sha256;

/** Names a text by its content. Cell ids come from here, so a change would orphan saved edits. */
public final class TextDigest {
    private TextDigest() {}

    public static String of(String text) {
        return Sha256.of(text.getBytes(UTF_8));
    }
}
