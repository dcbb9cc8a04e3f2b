package backtrack.shipped;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

class DocumentedCommandsTest {
    /** Markup that is only quoted: a listing between dots, or a span of code. */
    private static final Pattern QUOTED = Pattern.compile("(?ms)^\\.{4}$.*?^\\.{4}$|`[^`\\n]+`");

    private static final Pattern LINK =
            Pattern.compile("(?:xref:|link:|]\\(|(?=<<))([\\w./-]*)(?:(?:#|<<)([\\w-]+))?[\\[),>]");

    @Test
    void everyLinkLeadsToAFileAndToItsAnchor() throws IOException {
        List<String> broken = new ArrayList<>();
        int links = 0;
        for (Path page : DocumentedCommands.pages()) {
            Matcher link = LINK.matcher(QUOTED.matcher(Files.readString(page)).replaceAll(""));
            for (; link.find(); links++) {
                Path target = link.group(1).isEmpty() ? page : page.resolveSibling(link.group(1));
                String anchor = link.group(2);
                if (!Files.exists(target)
                        || (anchor != null
                                && !Files.readAllLines(target).contains("[#" + anchor + "]"))) {
                    broken.add(page + ": " + link.group());
                }
            }
        }
        assertThat(links).isGreaterThan(50);
        assertThat(broken).isEmpty();
    }

    @Test
    void theReadmeListsEveryPage() throws IOException {
        assertThat(Files.readString(Path.of("README.md")))
                .contains(
                        DocumentedCommands.pages().stream()
                                .skip(1)
                                .map(page -> "(" + page.toString().replace('\\', '/') + ")")
                                .toList());
    }

    @Test
    void commandsAreFoundInBlocksAndInProse() {
        String page =
                """
                backtrack is a notebook. Try `./backtrack play queens`, `check` or `check sets`.
                ----
                ./backtrack run sets > out.txt   # a comment
                $ backtrack verify course
                ok      `check this`
                mvn verify
                ----
                |`backtrack show queens\\|sudoku` |Not `backtrack.cmd`.
                """;

        assertThat(DocumentedCommands.read("page", page.lines().toList()))
                .map(Object::toString)
                .containsExactly(
                        "page:1: backtrack play queens",
                        "page:1: backtrack check sets",
                        "page:3: backtrack run sets > out.txt",
                        "page:4: backtrack verify course",
                        "page:6: mvn verify",
                        "page:8: backtrack show queens|sudoku");
    }
}
