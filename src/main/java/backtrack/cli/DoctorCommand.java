package backtrack.cli;

import backtrack.cli.common.KitCommand;
import backtrack.doctor.ComputerCheckResult;
import backtrack.doctor.ComputerChecks;
import backtrack.platform.JsonObject;
import backtrack.terminal.ExitStatus;
import backtrack.ui.WindowLauncher;
import backtrack.workspace.Workspace;

import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

import java.util.Locale;

@Command(
        name = "doctor",
        description = "Checks that this computer can run the kit, and says how to fix it if not.")
final class DoctorCommand extends KitCommand {
    @Option(names = "--json", description = "Print one JSON object for each check.")
    private boolean json;

    private int failures;

    @Override
    public Integer call() {
        try (Workspace workspace = common.workspace()) {
            ComputerChecks.runAll(
                    workspace, () -> WindowLauncher.onScreen().obstacle(), this::report);
        }
        if (!json) {
            streams.out().println();
            streams.say(ComputerChecks.summary(failures));
        }
        return failures == 0 ? ExitStatus.DONE : ExitStatus.NO;
    }

    private void report(String check, ComputerCheckResult finding) {
        if (finding.status() == ComputerCheckResult.Status.FAILED) {
            failures++;
        }
        if (json) {
            streams.json(
                    new JsonObject()
                            .with("check", check.toLowerCase(Locale.ROOT))
                            .with("status", finding.status().name().toLowerCase(Locale.ROOT))
                            .with("message", finding.message())
                            .with("fix", finding.fix()));
            return;
        }
        String mark =
                switch (finding.status()) {
                    case OK -> streams.styled("32", "✓");
                    case WARNING -> streams.styled("33", "!");
                    case FAILED -> streams.styled("1;31", "✗");
                };
        streams.out().printf("%s %-10s %s%n", mark, check, finding.message());
        if (finding.fix() != null) {
            finding.fix().lines().forEach(it -> streams.out().printf("  %-10s %s%n", "", it));
        }
    }
}
