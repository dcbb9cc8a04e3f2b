package backtrack.drawing;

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
    REPEATED_FILL("#f5edff", "#261d3d");

    private final String light;
    private final String dark;

    Colour(String light, String dark) {
        this.light = light;
        this.dark = dark;
    }

    /** As CSS writes it: {@code #rrggbb}, with two more digits if it is see-through. */
    public String css(boolean inDarkTheme) {
        return inDarkTheme ? dark : light;
    }
}
