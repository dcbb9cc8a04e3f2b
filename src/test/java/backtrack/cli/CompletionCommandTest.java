package backtrack.cli;

import static org.assertj.core.api.Assertions.assertThat;

import static java.nio.charset.StandardCharsets.UTF_8;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

@EnabledOnOs(OS.LINUX)
class CompletionCommandTest {
    @Test
    void bashCompletesCommandsOptionsLessonsAndExercises(@TempDir Path folder) throws IOException {
        Path script =
                Files.writeString(folder.resolve("script"), CommandResult.of("completion").out());

        assertThat(offered(script, "doc")).containsExactly("doctor");
        assertThat(offered(script, "doctor --js")).containsExactly("--json");
        assertThat(offered(script, "run recu")).containsExactly("recursion");
        assertThat(offered(script, "hint touching-r")).containsExactly("touching-rows");
        assertThat(offered(script, "play su")).containsExactly("sudoku");
    }

    private static List<String> offered(Path script, String typed) throws IOException {
        String tab =
                """
                . "$0"; COMP_LINE="backtrack $1"; COMP_WORDS=($COMP_LINE)
                COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _complete_backtrack
                printf '%s\\n' "${COMPREPLY[@]}"
                """;
        Process bash = new ProcessBuilder("bash", "-c", tab, script.toString(), typed).start();
        return new String(bash.getInputStream().readAllBytes(), UTF_8).lines().toList();
    }
}
