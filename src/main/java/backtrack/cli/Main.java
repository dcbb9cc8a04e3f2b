package backtrack.cli;

import backtrack.classroom.coursework.CourseworkException;
import backtrack.classroom.export.ExportException;
import backtrack.cli.common.BadInputException;
import backtrack.cli.common.KitCommand;
import backtrack.cli.coursework.AssignCommand;
import backtrack.cli.coursework.GradeCommand;
import backtrack.cli.coursework.SubmitCommand;
import backtrack.cli.exercises.CheckCommand;
import backtrack.cli.exercises.ExercisesCommand;
import backtrack.cli.exercises.HintCommand;
import backtrack.cli.exercises.ResetCommand;
import backtrack.cli.lessons.ExportCommand;
import backtrack.cli.lessons.LessonsCommand;
import backtrack.cli.lessons.NewCommand;
import backtrack.cli.lessons.OpenCommand;
import backtrack.cli.lessons.RunCommand;
import backtrack.cli.lessons.VerifyCommand;
import backtrack.cli.puzzles.GenerateCommand;
import backtrack.cli.puzzles.MathsCommand;
import backtrack.cli.puzzles.PlayCommand;
import backtrack.cli.puzzles.SolveCommand;
import backtrack.cli.tracing.ShowCommand;
import backtrack.cli.tracing.TraceCommand;
import backtrack.exercise.ExerciseException;
import backtrack.lesson.LessonException;
import backtrack.platform.JavaArguments;
import backtrack.platform.OperatingSystem;
import backtrack.platform.OutputException;
import backtrack.platform.WindowsSystemCalls;
import backtrack.terminal.ExitStatus;
import backtrack.terminal.StandardOutput;
import backtrack.terminal.TerminalStreams;

import picocli.CommandLine;

import java.io.Console;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.InvalidPathException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;

/** The {@code backtrack} command. */
public final class Main {

    private Main() {}

    @SuppressWarnings("SystemConsoleNull") // Since JDK 25 it is null again when there is none.
    public static void main(String[] args) {
        Console console = System.console();
        StandardOutput output = new StandardOutput();
        TerminalStreams streams =
                new TerminalStreams(
                        System.in,
                        new PrintWriter(output, true, StandardCharsets.UTF_8),
                        new PrintWriter(
                                new FileOutputStream(FileDescriptor.err),
                                true,
                                StandardCharsets.UTF_8),
                        console != null
                                && console.isTerminal()
                                && canRedraw(
                                        OperatingSystem.CURRENT,
                                        System.getenv(),
                                        WindowsSystemCalls::enableEscapeCodes));
        int status = start(streams, typed(args));
        Optional<String> loss = output.loss();
        loss.ifPresent(why -> streams.warn("Cannot write standard output: " + why + "."));
        System.exit(loss.isPresent() ? ExitStatus.BAD_INPUT : status);
    }

    /** Windows Terminal does not always announce itself, so the console is asked. */
    static boolean canRedraw(
            OperatingSystem system,
            Map<String, String> environment,
            BooleanSupplier consoleAgrees) {
        return system == OperatingSystem.WINDOWS
                ? consoleAgrees.getAsBoolean()
                : !"dumb".equals(environment.get("TERM"));
    }

    static String[] typed(String[] args) {
        return OperatingSystem.CURRENT == OperatingSystem.WINDOWS && args.length > 0
                ? JavaArguments.restore(args, WindowsSystemCalls.commandLine())
                : args;
    }

    /** Runs a command as this process's one job. A fault of the kit's own goes to the log. */
    static int start(TerminalStreams streams, String... args) {
        // Left to itself, Java takes the home folder from the user database and not from HOME.
        String home = System.getenv().getOrDefault("HOME", "");
        if (OperatingSystem.CURRENT != OperatingSystem.WINDOWS && !home.isEmpty()) {
            System.setProperty("user.home", home);
        }
        try {
            StartupCacheBuilder.startIfDue();
            return run(streams, args);
        } catch (RuntimeException | Error fault) {
            return FailureLog.report(fault, streams);
        }
    }

    public static int run(TerminalStreams streams, String... args) {
        int status = commandLine(streams, args.length == 0 ? "" : args[0]).execute(args);
        streams.out().flush();
        streams.err().flush();
        return status;
    }

    /** With every command. */
    static CommandLine commandLine(TerminalStreams streams) {
        return commandLine(streams, "--help");
    }

    /** Reading a command's annotations is slow, so only those that the first word can need. */
    private static CommandLine commandLine(TerminalStreams streams, String first) {
        CommandLine line = new OpenCommand().commandLine(streams);
        for (KitCommand command : commands()) {
            CommandLine.Command named = command.getClass().getAnnotation(CommandLine.Command.class);
            if (first.startsWith("-")
                    || first.equals(named.name())
                    || List.of(named.aliases()).contains(first)) {
                line.addSubcommand(command.commandLine(streams));
            }
        }
        return line.setOut(streams.out())
                .setErr(streams.err())
                .setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setParameterExceptionHandler(
                        (problem, _) -> {
                            String command =
                                    problem.getCommandLine().getCommandSpec().qualifiedName();
                            streams.warn(problem.getMessage());
                            streams.warn("See '" + command + " --help'.");
                            return ExitStatus.BAD_INPUT;
                        })
                .setExecutionExceptionHandler((problem, _, _) -> explain(problem, streams));
    }

    private static List<KitCommand> commands() {
        return List.of(
                new LessonsCommand(),
                new RunCommand(),
                new ShowCommand(),
                new TraceCommand(),
                new PlayCommand(),
                new GenerateCommand(),
                new SolveCommand(),
                new ExercisesCommand(),
                new CheckCommand(),
                new HintCommand(),
                new ResetCommand(),
                new MathsCommand(),
                new NewCommand(),
                new VerifyCommand(),
                new ExportCommand(),
                new AssignCommand(),
                new SubmitCommand(),
                new GradeCommand(),
                new DoctorCommand(),
                new CompletionCommand());
    }

    private static int explain(Exception problem, TerminalStreams streams) {
        if (problem instanceof InvalidPathException name) {
            streams.warn(
                    "'%s' cannot name a file with this system and its language settings. Java says: %s."
                            .formatted(name.getInput(), name.getReason()));
            return ExitStatus.BAD_INPUT;
        } else if (problem instanceof BadInputException
                || problem instanceof LessonException
                || problem instanceof ExerciseException
                || problem instanceof CourseworkException
                || problem instanceof ExportException
                || problem instanceof OutputException
                || problem instanceof UncheckedIOException) {
            streams.warn(problem.getMessage());
            return ExitStatus.BAD_INPUT;
        }
        return FailureLog.report(problem, streams);
    }
}
