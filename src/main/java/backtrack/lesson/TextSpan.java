package backtrack.lesson;

import org.jspecify.annotations.Nullable;

import java.io.Serializable;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * A run of text in one style. A line break is a {@code \n} in the text.
 *
 * @param link empty, {@code #anchor}, another lesson as {@code 03-sets.adoc#anchor}, or a URL
 * @param image a picture within the line, for which the text stands in
 * @param media those that it is only for, or empty
 */
public record TextSpan(
        String text, Set<Style> styles, String link, Block.@Nullable Image image, Set<Medium> media)
        implements Serializable {
    /** The ways to set text off. They combine. */
    public enum Style {
        BOLD,
        ITALIC,
        CODE,
        MARK,
        SUBSCRIPT,
        SUPERSCRIPT,
        KEY,
        UNDERLINE,
        STRIKE
    }

    public TextSpan {
        styles = Set.copyOf(styles);
        media = Set.copyOf(media);
    }

    /** Text for every medium. */
    public TextSpan(String text, Set<Style> styles, String link, Block.@Nullable Image image) {
        this(text, styles, link, image, Set.of());
    }

    /** Text with no picture. */
    public TextSpan(String text, Set<Style> styles, String link) {
        this(text, styles, link, null);
    }

    public static TextSpan of(String text, Style... styles) {
        return new TextSpan(text, Set.of(styles), "");
    }

    /** Text with no picture, for these media. */
    static TextSpan words(String text, Set<Style> styles, String link, Set<Medium> media) {
        return new TextSpan(text, styles, link, null, media);
    }

    public boolean is(Style style) {
        return styles.contains(style);
    }

    /** The words alone, without their styles. */
    public static String textOf(List<TextSpan> spans) {
        return spans.stream().map(TextSpan::text).collect(Collectors.joining());
    }
}
