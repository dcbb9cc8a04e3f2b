package backtrack.released;

import static org.assertj.core.api.Assertions.assertThat;

import backtrack.Tiers;
import backtrack.cli.CommandResult;
import backtrack.cli.TestAccount;

import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

@Tag(Tiers.RELEASE)
class ReleasedSlowCommandsTest {
    @TestFactory
    Stream<DynamicTest> commandsKeepTheirOptionsStatusesAndFields(@TempDir Path home)
            throws IOException {
        return CommandScript.tests("slow-commands.txt", home);
    }

    /** Which checks pass depends on the computer. */
    @Test
    void doctorKeepsItsChecksAndFields(@TempDir Path home) throws IOException {
        CommandResult doctor = TestAccount.at(home).tries("doctor", "--json");
        List<Map<String, Object>> checks = doctor.json();
        assertThat(checks)
                .map(check -> check.get("check"))
                .contains("java", "display", "fonts", "sandbox", "workspace");
        for (Map<String, Object> check : checks) {
            assertThat(check).containsKeys("message", "fix");
            assertThat(check.get("status")).isIn("ok", "warning", "failed");
        }
        boolean failed = checks.stream().anyMatch(check -> check.get("status").equals("failed"));
        assertThat(doctor.status()).isEqualTo(failed ? 1 : 0);
    }
}
