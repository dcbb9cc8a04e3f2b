package backtrack.ui.theme;

import static org.assertj.core.api.Assertions.assertThat;

import javafx.scene.text.Font;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.testfx.framework.junit5.ApplicationExtension;

import java.io.File;

@ExtendWith(ApplicationExtension.class)
class BundledFontsTest {
    @Test
    void theFontsAreLoadedFromAFolderThatIsSweptAfterAKill() {
        BundledFonts.load();
        String own = "backtrack-recordings-" + ProcessHandle.current().pid() + "-";
        File temporary = new File(System.getProperty("java.io.tmpdir"));
        assertThat(temporary.listFiles((_, name) -> name.startsWith(own)))
                .anyMatch(folder -> new File(folder, "Inter-Regular.otf").exists());
        assertThat(Font.getFontNames("Inter")).hasSizeGreaterThanOrEqualTo(4);
    }
}
