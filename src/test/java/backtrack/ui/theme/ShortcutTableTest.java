package backtrack.ui.theme;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;

class ShortcutTableTest {
    private static final String TABLES = "// The rest is made from ui.theme.Shortcut.\n";

    /** With {@code -Dwrite=keys}, it first writes the page. */
    @Test
    void theDocsPageOfKeysIsTheTable() throws IOException {
        Path page = Path.of("docs/reference/keys.adoc");
        String text = Files.readString(page);
        String wanted =
                text.substring(0, text.indexOf(TABLES))
                        + TABLES
                        + Stream.of(ShortcutGroup.values())
                                .map(ShortcutTableTest::section)
                                .collect(Collectors.joining());
        if ("keys".equals(System.getProperty("write"))) {
            Files.writeString(page, wanted);
        }
        assertThat(page).as("the page, which -Dwrite=keys renews").hasContent(wanted);
    }

    private static String section(ShortcutGroup group) {
        String rows =
                Stream.of(Shortcut.values())
                        .filter(it -> it.group() == group)
                        .map(it -> "|" + it.keys(false) + " |" + it.purpose() + "\n")
                        .collect(Collectors.joining());
        String id = group.name().toLowerCase(Locale.ROOT).replace('_', '-');
        return "\n[#%s]\n== %s\n\n[cols=\"2,3\"]\n|===\n%s|===\n"
                .formatted(id, group.title(), rows);
    }

    @Test
    void aMacIsToldItsOwnKeys() {
        assertThat(Shortcut.STOP.keys(true)).isEqualTo("Cmd+full stop");
        assertThat(Shortcut.MOVE_UP.keys(true)).isEqualTo("Ctrl+Shift+Up");
        assertThat(Shortcut.JUMP_TO_LINE.keys(false)).isEqualTo("Click a line's number or F4");
    }
}
