package backtrack.lesson;

import org.apache.commons.codec.digest.DigestUtils;

/** Names a text by its content. Cell ids come from here, so a change would orphan saved edits. */
public final class TextDigest {
    private TextDigest() {}

    public static String of(String text) {
        return DigestUtils.sha256Hex(text);
    }
}
