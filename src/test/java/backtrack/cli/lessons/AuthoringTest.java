package backtrack.cli.lessons;

import static org.assertj.core.api.Assertions.assertThat;

import backtrack.Tiers;
import backtrack.cli.CommandResult;
import backtrack.terminal.ExitStatus;

import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Follows docs/authoring.adoc in an empty folder. */
class AuthoringTest {
    private static final String NAME = "01-four-queens.adoc";

    @Test
    @Tag(Tiers.RELEASE)
    void theGuidesPiecesMakeItsExampleAndVerifySaysWhatTheGuideQuotes(@TempDir Path course)
            throws IOException {
        String guide = read(Path.of("docs/authoring.adoc"));
        String lesson =
                Pattern.compile("(?s)\\[source,asciidoc]\n\\.{4}\n(.*?\n)\\.{4}\n")
                        .matcher(guide)
                        .results()
                        .map(piece -> piece.group(1))
                        .collect(Collectors.joining("\n"));
        assertThat(lesson).isEqualTo(read(Path.of("docs/example", NAME)));

        Files.writeString(course.resolve(NAME), lesson);
        CommandResult right = CommandResult.of("verify", course, "--timeout", 60);
        assertThat(right.status()).as(right.out()).isEqualTo(ExitStatus.DONE);
        assertThat(guide).contains("course\n" + right.out().replace("\r", "") + "----");

        Files.writeString(
                course.resolve(NAME), lesson.replace("placements=\"8\"", "placements=\"6\""));
        CommandResult wrong = CommandResult.of("verify", course, "--timeout", 60);
        assertThat(wrong.status()).isEqualTo(ExitStatus.NO);
        assertThat(guide).contains("----\n" + wrong.out().replace("\r", "") + "----");
    }

    private static String read(Path file) throws IOException {
        return Files.readString(file).replace("\r\n", "\n");
    }
}
