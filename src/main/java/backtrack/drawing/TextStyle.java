package backtrack.drawing;

import backtrack.run.RecordedValueText;

/**
 * How a line of text is set, and how wide that makes it. Widths are those of the DejaVu fonts,
 * which are the widest that any painter uses, so text that fits here fits everywhere.
 */
public record TextStyle(
        boolean monospace, double size, Colour colour, boolean bold, Anchor anchor) {
    /** Which part of a text is at its point. */
    public enum Anchor {
        START(0),
        MIDDLE(0.5),
        END(1);

        private final double share;

        Anchor(double share) {
            this.share = share;
        }

        /** How much of the text lies to the left of its point. */
        public double share() {
            return share;
        }
    }

    private static final double MONOSPACE_WIDTH = 0.603;

    /** Scripts from here on, and emoji, come from other fonts, and are about square. */
    private static final int FIRST_WIDE = 0x2E80;

    public static TextStyle code(double size, Colour colour) {
        return new TextStyle(true, size, colour, false, Anchor.START);
    }

    public static TextStyle prose(double size, Colour colour) {
        return new TextStyle(false, size, colour, false, Anchor.START);
    }

    public TextStyle bolded() {
        return new TextStyle(monospace, size, colour, true, anchor);
    }

    public TextStyle centred() {
        return new TextStyle(monospace, size, colour, bold, Anchor.MIDDLE);
    }

    public TextStyle rightAligned() {
        return new TextStyle(monospace, size, colour, bold, Anchor.END);
    }

    public TextStyle coloured(Colour other) {
        return new TextStyle(monospace, size, other, bold, anchor);
    }

    public double width(String words) {
        double total = 0;
        for (int at = 0; at < words.length(); at = words.offsetByCodePoints(at, 1)) {
            total += width(words.codePointAt(at));
        }
        return total;
    }

    /** The words, or as many of their letters as fit before an ellipsis. */
    public String shortened(String words, double room) {
        if (width(words) <= room) {
            return words;
        }
        int end = 0;
        double used = width('…') + width(words.codePointAt(0));
        while (used <= room) {
            end = words.offsetByCodePoints(end, 1);
            used += width(words.codePointAt(end));
        }
        return RecordedValueText.cutAt(words, end);
    }

    private double width(int point) {
        if (point >= FIRST_WIDE) {
            return size * (Character.isBmpCodePoint(point) ? 1 : 1.25);
        }
        return size * (monospace ? MONOSPACE_WIDTH : proportional(point) * (bold ? 1.15 : 1));
    }

    private static double proportional(int point) {
        if (" ijlIJ.,:;'|/\\".indexOf(point) >= 0) {
            return 0.32;
        } else if ("ftr()[]-!".indexOf(point) >= 0) {
            return 0.41;
        } else if ("mMW@%…".indexOf(point) >= 0) {
            return 1;
        } else if ("w+<=>#&^~×".indexOf(point) >= 0 || point >= '←') {
            return 0.84;
        }
        return Character.isUpperCase(point) ? 0.76 : 0.64;
    }
}
