package backtrack.drawing;

import java.util.List;

/** What a colour is for, and what it is in the light theme and in the dark. Print is light. */
public enum Colour {
    NONE("none", "none"),
    PAGE("#ffffff", "#0d1117"),
    TEXT("#1f2328", "#e6edf3"),
    MUTED("#59636e", "#a3adb8"),
    LINE("#818b98", "#768390"),
    FAINT_LINE("#d1d9e0", "#373e47"),
    PLAIN_FILL("#f6f8fa", "#161b22"),
    MUTED_FILL("#e6eaef", "#2a313c"),
    /** The line that is running, as the code view marks it. */
    HIGHLIGHT_FILL("#fff1b8", "#3f330f"),

    // Each of these can be read as text on the page, and on its own fill.
    ACCENT("#0969da", "#58a6ff"),
    ACCENT_FILL("#ddf4ff", "#12263f"),
    GOOD("#1a7f37", "#56d364"),
    GOOD_FILL("#dafbe1", "#12281e"),
    BAD("#c4162a", "#ff7b72"),
    BAD_FILL("#ffebe9", "#301a1e"),
    CHANGED("#8a4600", "#e3b341"),
    CHANGED_FILL("#fff1b8", "#3f330f"),
    REPEATED("#7340d0", "#bc8cff"),
    REPEATED_FILL("#f5edff", "#261d3d"),

    // A board keeps light colours in the dark theme, like a page on a desk.
    PAPER("#ffffff", "#e6eaef"),
    GIVEN_SQUARE("#eaeef2", "#cdd4dc"),
    LIGHT_SQUARE("#f7f1e3"),
    DARK_SQUARE("#dccba8"),
    PRINTED_SQUARE("#dddddd"),
    WON_SQUARE("#e6f8ea"),
    INK("#1f2328"),
    FAINT_INK("#4b535c"),
    GUESS_INK("#0550ae"),
    LIT_INK("#0969da", "#1f7ae8"),
    RIGHT_INK("#116329"),
    WRONG_INK("#c4162a"),
    BACK_INK("#8a4600"),
    FAINT_BACK_INK("#af7437"),
    ASKING_INK("#6639ba"),
    SOLVED_INK("#2da44e", "#238636"),
    MARKED_INK("#e8590c"),
    PLACED_EDGE("#2da44e"),
    REFUSED_EDGE("#e5384a"),
    WALL("#303a48", "#465061"),
    WALL_INK("#7b8798", "#8e99a9"),
    BLANK_INK("#858e99", "#77818d"),
    PATH("#94c6ff", "#86bcfa"),
    GOLD("#f7c22e"),
    GOLD_EDGE("#5c3b00"),

    // These are see-through, and go over a board's squares.
    INK_WASH("#1f232833"),
    FAINT_INK_WASH("#1f232814"),
    STRONG_INK_WASH("#1f23286b"),
    LIT_WASH("#0969da29"),
    FAINT_LIT_WASH("#0969da14"),
    STRONG_LIT_WASH("#0969da3d"),
    WRONG_WASH("#c4162a1f"),
    READ_WASH("#6639ba2e"),
    MARKED_WASH("#e8590c2e"),
    CHOSEN_WASH("#0969da2e"),
    LEFT_WASH("#f2a6184d"),
    DIAGONAL_WASH("#bf870038"),
    PAPER_WASH("#ffffff8c", "#e6eaef8c"),
    STRONG_PAPER_WASH("#ffffffcc"),

    // In miniature, a small Sudoku's digits need colours that are far apart in lightness.
    MINIATURE_1("#5b9fe3"),
    MINIATURE_2("#ffc861"),
    MINIATURE_3("#eaf7f0"),
    MINIATURE_4("#d178b8"),

    // Pale colours that differ in lightness as well as hue. Borders and letters tell regions apart
    // too.
    REGION_0("#a6ccf2"),
    REGION_1("#ffd59a"),
    REGION_2("#b3e3cf"),
    REGION_3("#e8c0dd"),
    REGION_4("#f9f3b8"),
    REGION_5("#dfe3e8"),
    REGION_6("#c5bdf0"),
    REGION_7("#f5b3a1"),
    REGION_8("#bdeef5"),
    REGION_9("#d3e29b"),
    REGION_10("#d9c4a5"),
    REGION_11("#a9b8c9"),
    REGION_12("#f4a9c4"),
    REGION_13("#8fd0c8"),
    REGION_14("#ebd36f"),
    REGION_15("#fff1ea"),
    REGION_16("#9fcf94"),
    REGION_17("#cfa6e0"),

    // These are as far from all others as leaves a letter readable.
    REGION_18("#0fa5a5"),
    REGION_19("#eb73af"),
    REGION_20("#afb90f"),
    REGION_21("#0fb9f5"),
    REGION_22("#c3877d"),
    REGION_23("#69a523"),
    REGION_24("#6991ff"),
    REGION_25("#ff7d55"),
    REGION_26("#0fc387"),
    REGION_27("#9191b9"),
    REGION_28("#f5a50f"),
    REGION_29("#41ffc3"),
    REGION_30("#b97deb"),
    REGION_31("#b99123");

    /** As many as the largest board has regions. */
    public static final int REGIONS = 32;

    private static final List<Colour> ALL = List.of(values());

    private final String light;
    private final String dark;

    Colour(String light, String dark) {
        this.light = light;
        this.dark = dark;
    }

    Colour(String both) {
        this(both, both);
    }

    /** The colour of the region with this number, from 0. */
    public static Colour region(int number) {
        return ALL.get(REGION_0.ordinal() + number % REGIONS);
    }

    /** As CSS writes it: {@code #rrggbb}, with two more digits if it is see-through. */
    public String css(boolean inDarkTheme) {
        return inDarkTheme ? dark : light;
    }
}
