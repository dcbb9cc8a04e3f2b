package backtrack.classroom.export;

import static org.assertj.core.api.Assertions.assertThat;

import static java.nio.charset.StandardCharsets.UTF_8;

import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Test;

import java.util.List;

class HtmlTest {
    @Test
    void textReadsBackTheSameFromEveryPlaceOnAPage() {
        String text = "</title></pre>\"'><b> &amp; 👑";
        byte[] bytes =
                Html.page(
                        text,
                        "lesson",
                        List.of(
                                Html.text("pre", "printed", "\n\n" + text),
                                Html.link(text, Html.image("", "a.png", text)),
                                Html.sentence("", text + "`" + text + "` and one `"),
                                Html.code(text, true)));
        Document page = Jsoup.parse(new String(bytes, UTF_8));
        assertThat(page.select("b")).isEmpty();
        assertThat(page.expectFirst(".printed").wholeText()).isEqualTo("\n\n" + text);
        assertThat(page.expectFirst("p").ownText()).isEqualTo(text + " and one `");
        assertThat(
                        List.of(
                                page.title(),
                                page.select("a").attr("href"),
                                page.select("img").attr("alt"),
                                page.select("p code").text(),
                                page.select(".code").text()))
                .containsOnly(text);
    }
}
