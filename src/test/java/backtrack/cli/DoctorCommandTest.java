package backtrack.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import backtrack.terminal.ExitStatus;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

class DoctorCommandTest {
    @Test
    void aWorkspaceThatCannotBeMadeFailsWithItsFix(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("taken"), "");

        CommandResult doctor =
                CommandResult.of("doctor", "--json", "--workspace", file.resolve("work"));

        assertThat(doctor.status()).isEqualTo(ExitStatus.NO);
        assertThat(doctor.json())
                .extracting(check -> check.get("check"), check -> check.get("status"))
                .contains(tuple("java", "ok"), tuple("fonts", "ok"), tuple("workspace", "failed"));
        assertThat(doctor.json().getLast().get("message")).asString().contains(file.toString());
        assertThat(doctor.json().getLast().get("fix")).asString().contains("--workspace");
    }
}
