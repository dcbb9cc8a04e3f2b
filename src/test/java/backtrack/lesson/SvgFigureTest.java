package backtrack.lesson;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;

class SvgFigureTest {
    private static final String SVG =
            "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 40 20'>%s</svg>";
    private static final String RED = "<rect id='r' width='20' height='20' fill='red'/>";

    @TempDir Path folder;

    private Optional<SvgFigure> draw(String text, int width) throws IOException {
        return SvgFigure.of(Files.writeString(folder.resolve("figure.svg"), text), width);
    }

    @Test
    void aFigureIsDrawnOnWhiteWithMorePixelsThanItsWidth() throws IOException {
        SvgFigure figure = draw(SVG.formatted(RED), 80).orElseThrow();
        BufferedImage pixels = figure.pixels();
        assertThat(figure.width()).isEqualTo(80);
        assertThat(pixels.getWidth()).isEqualTo(200).isEqualTo(2 * pixels.getHeight());
        assertThat(pixels.getRGB(50, 50)).isEqualTo(0xffff0000);
        assertThat(pixels.getRGB(150, 50)).isEqualTo(0xffffffff);
    }

    @Test
    void whatStandsInForHtmlIsDrawn() throws IOException {
        String choice = "<switch><foreignObject>Label</foreignObject>" + RED + "</switch>";
        assertThat(draw(SVG.formatted(choice), 40).orElseThrow().pixels().getRGB(25, 25))
                .isEqualTo(0xffff0000);
        String label = "<switch><foreignObject>Label</foreignObject><text>%s</text></switch>";
        assertThat(SvgFigure.omissions(SVG.formatted(label.formatted("Label")))).isEmpty();
        assertThat(SvgFigure.omissions(SVG.formatted(label.formatted("Lab...")))).hasSize(1);
        assertThat(SvgFigure.omissions(SVG.formatted("<foreignObject>Label</foreignObject>" + RED)))
                .hasSize(1);
    }

    @Test
    void aHugeFigureIsScaledDown() throws IOException {
        String huge = SVG.replace("40 20", "4000000 2000000").formatted(RED);
        assertThat(draw(huge, 0).orElseThrow().pixels().getWidth()).isBetween(2400, 2401);
    }

    @Test
    void itFetchesNeitherAnAddressNorAFile() throws IOException {
        AtomicInteger requests = new AtomicInteger();
        HttpServer server =
                HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext(
                "/",
                exchange -> {
                    requests.incrementAndGet();
                    exchange.close();
                });
        server.start();
        try {
            Path other = Files.writeString(folder.resolve("other.svg"), SVG.formatted(RED));
            String web = "http://localhost:" + server.getAddress().getPort() + "/other.svg";
            for (String address : new String[] {web, other.toUri().toString(), "other.svg"}) {
                String text =
                        "<!DOCTYPE svg SYSTEM '@'>".replace("@", address)
                                + SVG.formatted(
                                        "<style>@import url(#);</style><use href='##r'/>"
                                                        .replace("(#", "(" + address)
                                                        .replace("'#", "'" + address)
                                                + "<image width='20' height='20' href='"
                                                + address
                                                + "'/>");
                assertThat(draw(text, 40).orElseThrow().pixels().getRGB(25, 25))
                        .isNotEqualTo(0xffff0000);
                assertThat(SvgFigure.omissions(text))
                        .anyMatch(it -> it.contains("nothing is fetched"));
                draw(
                                "<!DOCTYPE svg [<!ENTITY x SYSTEM '"
                                        + address
                                        + "'>]>"
                                        + SVG.formatted("&x;"),
                                40)
                        .ifPresent(
                                it ->
                                        assertThat(it.pixels().getRGB(25, 25))
                                                .isNotEqualTo(0xffff0000));
            }
        } finally {
            server.stop(0);
        }
        assertThat(requests).hasValue(0);
    }
}
