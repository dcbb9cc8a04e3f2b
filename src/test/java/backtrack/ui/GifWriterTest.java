package backtrack.ui;

import static org.assertj.core.api.Assertions.assertThat;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import javafx.scene.image.WritableImage;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.testfx.framework.junit5.ApplicationExtension;

import java.io.IOException;

@ExtendWith(ApplicationExtension.class)
class GifWriterTest {
    @Test
    void itLoopsAndHoldsEachFrameForAWhile() throws IOException {
        GifWriter gif = new GifWriter();
        gif.add(new WritableImage(4, 4));
        gif.add(new WritableImage(4, 4));
        String bytes = new String(gif.finish(), ISO_8859_1);
        assertThat(bytes).containsOnlyOnce("NETSCAPE2.0");
        assertThat(bytes.split("!\u00f9\4.\55\0", -1)).hasSize(3);
    }
}
