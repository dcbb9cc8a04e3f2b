package backtrack.cli.lessons;

import static org.assertj.core.api.Assertions.assertThat;

import backtrack.Tiers;
import backtrack.cli.CommandResult;
import backtrack.exercise.ExerciseCatalogue;
import backtrack.lesson.LessonException;
import backtrack.terminal.ExitStatus;

import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Follows docs/authoring.adoc in an empty folder. */
class AuthoringTest {
    private static final String NAME = "21-knights-tour.adoc";
    private static final Path GUIDE = Path.of("docs/authoring.adoc");

    @TempDir Path course;

    @Test
    void theGuideShowsTheFilesThatItsCommandsMake() throws IOException, LessonException {
        CommandResult.of("new", "lesson", "Knight's tour", "--course", course);
        CommandResult.of("new", "exercise", "KnightJump", "--course", course);
        String lesson =
                found("(?s)\\[source,asciidoc]\n\\.{4}\n(.*?\n)\\.{4}\n").stream()
                        .map(piece -> piece.group(1))
                        .collect(Collectors.joining("\n"));
        assertThat(lesson)
                .isEqualTo(read(Path.of("docs/example", NAME)))
                .isEqualTo(read(course.resolve(NAME)));
        assertThat(found("(?s)\n\\.(\\w+/[\\w/.-]+)\n\\[source,\\w+]\n----\n(.*?\n)----"))
                .hasSize(4)
                .allSatisfy(
                        it -> assertThat(read(course.resolve(it.group(1)))).isEqualTo(it.group(2)));

        String outline = found("(?s)\n\\.course.txt\n.*?----\n(.*?\n)----").getFirst().group(1);
        Files.writeString(course.resolve("course.txt"), outline);
        ExerciseCatalogue catalogue = ExerciseCatalogue.in(course);
        assertThat(catalogue.faults()).isEmpty();
        assertThat(catalogue.find("knight-jump")).isPresent();
        assertThat(catalogue.find("take-turns")).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"Example", "ReadLimit", "Boards", "Grids", "Screen"})
    void theGuideGivesEverySignatureOfAHelper(String helper) throws IOException {
        List<String> declared =
                Pattern.compile("(?m)^    public ([^=;{]+\\))\\s+\\{")
                        .matcher(read(Path.of("checks/support", helper + ".java")))
                        .results()
                        .map(it -> it.group(1).replaceAll("\\(\\s+", "(").replaceAll("\\s+", " "))
                        // JUnit calls these, and no author does.
                        .filter(it -> !it.contains("ExtensionContext"))
                        .toList();
        String listing = found("(?s)\n\\." + helper + "\n.*?----\n(.*?\n)----").getFirst().group(1);
        assertThat(listing.replaceAll(" *//.*", "").lines().filter(it -> !it.isEmpty()))
                .isNotEmpty()
                .containsExactlyInAnyOrderElementsOf(declared);
    }

    @Test
    @Tag(Tiers.RELEASE)
    void verifySaysOfTheSkeletonWhatTheGuideQuotes() throws IOException {
        CommandResult.of("new", "lesson", "Knight's tour", "--course", course);
        CommandResult right = CommandResult.of("verify", course, "--timeout", 60);
        assertThat(right.status()).as(right.out()).isEqualTo(ExitStatus.DONE);
        assertThat(read(GUIDE)).contains("course\n" + right.out().replace("\r", "") + "----");

        Path lesson = course.resolve(NAME);
        Files.writeString(lesson, read(lesson).replace("placements=\"62\"", "placements=\"12\""));
        CommandResult wrong = CommandResult.of("verify", course, "--timeout", 60);
        assertThat(wrong.status()).isEqualTo(ExitStatus.NO);
        assertThat(read(GUIDE)).contains("----\n" + wrong.out().replace("\r", "") + "----");
    }

    private static List<MatchResult> found(String pattern) throws IOException {
        return Pattern.compile(pattern).matcher(read(GUIDE)).results().toList();
    }

    private static String read(Path file) throws IOException {
        return Files.readString(file).replace("\r\n", "\n");
    }
}
