package backtrack.cli;

import backtrack.cli.common.CommonOptions;
import backtrack.cli.common.VersionProvider;
import backtrack.doctor.ComputerCheckResult;
import backtrack.doctor.ComputerChecks;
import backtrack.terminal.ExitStatus;
import backtrack.terminal.TerminalStreams;
import backtrack.ui.WindowLauncher;
import backtrack.workspace.Workspace;

import org.jspecify.annotations.Nullable;

import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;

@Command(
        name = "doctor",
        description = "Checks that this computer can run the kit, and says how to fix it if not.",
        mixinStandardHelpOptions = true,
        versionProvider = VersionProvider.class)
final class DoctorCommand implements Callable<Integer> {
    private final TerminalStreams streams;

    @Option(names = "--json", description = "Print one JSON object for each check.")
    private boolean json;

    @Mixin private CommonOptions common = new CommonOptions();

    private int failures;

    DoctorCommand(TerminalStreams streams) {
        this.streams = streams;
    }

    @Override
    public Integer call() {
        report("Java", ComputerChecks.java());
        report("Display", ComputerChecks.display(() -> WindowLauncher.onScreen().obstacle()));
        report("GTK", ComputerChecks.gtk());
        report("Fonts", ComputerChecks.fonts());
        report("Sandbox", ComputerChecks.sandbox());
        try (Workspace workspace = common.workspace()) {
            report("Workspace", ComputerChecks.workspace(workspace));
        }
        if (!json) {
            streams.out().println();
            streams.out()
                    .println(
                            switch (failures) {
                                case 0 -> "This computer can run the kit.";
                                case 1 -> "1 thing needs fixing.";
                                default -> failures + " things need fixing.";
                            });
        }
        return failures == 0 ? ExitStatus.DONE : ExitStatus.NO;
    }

    private void report(String check, ComputerCheckResult finding) {
        if (finding.status() == ComputerCheckResult.Status.FAILED) {
            failures++;
        }
        if (json) {
            Map<String, @Nullable Object> fields = new LinkedHashMap<>();
            fields.put("check", check.toLowerCase(Locale.ROOT));
            fields.put("status", finding.status().name().toLowerCase(Locale.ROOT));
            fields.put("message", finding.message());
            fields.put("fix", finding.fix());
            streams.json(fields);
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
            streams.out().printf("  %-10s %s%n", "", finding.fix());
        }
    }
}
