package backtrack.classroom.export;

import static org.assertj.core.api.Assertions.assertThat;

import static java.nio.charset.StandardCharsets.UTF_8;

import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Test;

import java.util.List;

class HtmlFragmentsTest {
    @Test
    void textReadsBackTheSameFromEveryPlaceOnAPage() {
        String text = "</title></pre>\"'><b> &amp; 👑";
        byte[] bytes =
                HtmlFragments.page(
                        text,
                        "lesson",
                        List.of(
                                HtmlFragments.text("pre", "printed", "\n\n" + text),
                                HtmlFragments.link(text, HtmlFragments.image("", "a.png", text)),
                                HtmlFragments.sentence("", text + "`" + text + "` and one `"),
                                HtmlFragments.code(text, true)));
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
