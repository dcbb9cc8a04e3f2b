package backtrack.released;

import static org.assertj.core.api.Assertions.assertThat;

import backtrack.cli.TestAccount;

import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;

class ReleasedCommandsTest {
    @TempDir Path home;

    @TestFactory
    Stream<DynamicTest> commandsKeepTheirOptionsStatusesAndFields() throws IOException {
        return CommandScript.tests("commands.txt", home);
    }

    @TestFactory
    Stream<DynamicTest> cellsAndTestsMayStillCallWhatWasShown() throws IOException {
        return CommandScript.tests("calls.txt", home);
    }

    /** These open a window or wait for a key, so no script can run them. */
    @ParameterizedTest
    @CsvSource({"play, --size --seed --variant --difficulty --as --workspace", "check, --watch"})
    void interactiveCommandsKeepTheirOptions(String command, String options) throws IOException {
        assertThat(TestAccount.at(home).runs(command, "--help").out().split("[^a-z-]+"))
                .contains(options.split(" "));
    }
}
