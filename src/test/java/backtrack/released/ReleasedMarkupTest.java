package backtrack.released;

import static backtrack.released.CommandScript.FIXTURES;

import static org.assertj.core.api.Assertions.assertThat;

import backtrack.cli.TestAccount;

import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;

/**
 * The sample course has three of the release's lessons and four of its exercises, unchanged.
 * Lessons 90 and 91 and the exercise {@code helpers} add what only its docs showed. The scripts run
 * and verify them all.
 */
class ReleasedMarkupTest {
    private static final Path COURSE = FIXTURES.resolve("files/course");

    /** What the page of lesson 90 must have, as CSS selectors. */
    private static final String DRAWN =
            """
            strong:contains(Bold)
            em:contains(italic)
            code:contains(a <= b -> c...)
            code:contains(i++)
            mark:contains(marked)
            sub:contains(sub)
            sup:contains(super)
            u:contains(underlined)
            del:contains(struck)
            kbd:contains(Shift)
            p:contains(a break) br
            p:contains(A footnote.)
            img[alt=An inline picture]
            img[alt=A picture]
            a[href=https://example.org/queens]
            a[href$=#prose]
            h2:contains(An included heading)
            ul li:contains(Checked)
            ol li:contains(Numbered)
            ol li:contains(A bare callout.)
            dt:contains(Term) + dd:contains(Its meaning.)
            th:contains(Heading)
            td[colspan=2]:contains(Two columns)
            td[rowspan=2]:contains(Two rows)
            blockquote:contains(Quoted.):contains(A proverb)
            :containsOwn(A verse.)
            :containsOwn(A sidebar.)
            :containsOwn(An admonition.)
            :containsOwn(An example.)
            :containsOwn(YOUR TURN)
            hr
            pre:contains(shown, and never run)
            pre:contains(another language)
            details:not([open]):contains(int n = 4;)
            details:not([open]):contains(It is the second println.)
            details:not([open]):contains(Behind a click.)
            details[open]:contains(In view.)
            figure:has(svg) figcaption:contains(A caption)
            """;

    @Test
    void theSampleUsesEveryPieceOfMarkup() throws IOException {
        StringBuilder sample = new StringBuilder();
        for (Path file : TestAccount.files(COURSE)) {
            if (file.toString().matches(".*\\.(adoc|txt)")) {
                sample.append(Files.readString(file));
            }
        }
        List<String> unused =
                Files.readAllLines(FIXTURES.resolve("markup.txt")).stream()
                        .filter(line -> !line.startsWith("#"))
                        .filter(it -> !Pattern.compile("(?m)" + it).matcher(sample).find())
                        .toList();
        assertThat(unused).isEmpty();
    }

    @Test
    void eachPieceIsDrawnAsWhatItIs(@TempDir Path home) throws IOException {
        Path site = home.resolve("site");
        TestAccount.at(home).runs("export", "markup", "--course", COURSE, "--html", site);
        Document page = Jsoup.parse(site.resolve("markup.html"));

        assertThat(DRAWN.lines().filter(selector -> page.select(selector).isEmpty())).isEmpty();
        assertThat(page.select("figure:has(svg):has(figcaption)")).hasSize(10);
        assertThat(page.text()).contains("4yes").doesNotContain("For the teacher alone.");
    }
}
