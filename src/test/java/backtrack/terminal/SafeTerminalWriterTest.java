package backtrack.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import backtrack.cli.CommandResult;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;

class SafeTerminalWriterTest {
    private static final String CONTROL = "[\\p{Cc}&&[^\\n\\t\\r]]|\\r(?!\\n)";

    private static String written(String... pieces) {
        StringWriter screen = new StringWriter();
        PrintWriter out = new SafeTerminalWriter(new PrintWriter(screen));
        List.of(pieces).forEach(out::print);
        return screen.toString().replace(System.lineSeparator(), "\n");
    }

    @Test
    void onlyTheKitsOwnCodesPass() {
        assertThat(
                        written(
                                SafeTerminalWriter.ESCAPE
                                        + "[31m"
                                        + "a\033[1;32mb\033[2J\7$1\\"
                                        + SafeTerminalWriter.RETURN))
                .isEqualTo("\033[31mab␛[2J␇$1\\\r");
        assertThat(written("a\r", "\n", "b\r\nc\rd")).isEqualTo("a\nb\nc\nd");
    }

    @Test
    void noWayOfCuttingUpATextLetsACodeThrough() {
        List<String> parts =
                List.of(
                        "\033", "[", "2", "m", "J", "]0;", "\7", "\b", "\r", "\n", "\u009b",
                        "\177");
        Random random = new Random(1);
        for (int run = 0; run < 2000; run++) {
            StringBuilder text = new StringBuilder();
            random.ints(12, 0, parts.size())
                    .forEach(
                            at ->
                                    text.append(parts.get(at))
                                            .append(random.nextInt(3) == 0 ? "|" : ""));
            assertThat(written(text.toString().split("\\|"))).doesNotContainPattern(CONTROL);
        }
    }

    @Test
    void aLessonsCodesAreShownAndItsJsonKeepsThem(@TempDir Path folder) throws IOException {
        Path lesson =
                Files.writeString(
                        folder.resolve("a.adoc"),
                        """
                        = A \033[2J

                        [source,java]
                        ----
                        IO.print("\\033]0;x\\7\\233");
                        throw new Error("\\033c");
                        ----
                        """);
        CommandResult run = CommandResult.of("run", lesson, "--timeout", 120);
        assertThat(run.out() + run.err()).contains("␛]0;x␇", "␛c").doesNotContainPattern(CONTROL);
        assertThat(CommandResult.of("run", lesson, "--json", "--timeout", 120).json().getFirst())
                .containsEntry("output", "\033]0;x\7\233");
    }
}
