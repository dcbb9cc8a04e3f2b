package backtrack.cli;

import backtrack.classroom.coursework.CourseworkException;
import backtrack.exercise.ExerciseException;
import backtrack.lesson.LessonException;

import picocli.CommandLine;

import java.io.Console;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.InvalidPathException;

/** The {@code backtrack} command. */
public final class Main {
    static final int DONE = 0;
    static final int NO = 1;
    static final int BAD_INPUT = 2;

    private Main() {}

    @SuppressWarnings("SystemConsoleNull") // Since JDK 25 it is null again when there is none.
    public static void main(String[] args) {
        Console console = System.console();
        Streams streams =
                new Streams(
                        System.in,
                        new PrintWriter(
                                new FileOutputStream(FileDescriptor.out),
                                true,
                                StandardCharsets.UTF_8),
                        new PrintWriter(
                                new FileOutputStream(FileDescriptor.err),
                                true,
                                StandardCharsets.UTF_8),
                        console != null
                                && console.isTerminal()
                                && !"dumb".equals(System.getenv("TERM")));
        System.exit(run(streams, args));
    }

    static int run(Streams streams, String... args) {
        CommandLine line =
                new CommandLine(new OpenCommand(streams))
                        .addSubcommand(new LessonsCommand(streams))
                        .addSubcommand(new RunCommand(streams))
                        .addSubcommand(new ShowCommand(streams))
                        .addSubcommand(new TraceCommand(streams))
                        .addSubcommand(new PlayCommand(streams))
                        .addSubcommand(new GenerateCommand(streams))
                        .addSubcommand(new SolveCommand(streams))
                        .addSubcommand(new ExercisesCommand(streams))
                        .addSubcommand(new CheckCommand(streams))
                        .addSubcommand(new HintCommand(streams))
                        .addSubcommand(new ResetCommand(streams))
                        .addSubcommand(new MathsCommand(streams))
                        .addSubcommand(new VerifyCommand(streams))
                        .addSubcommand(new ExportCommand(streams))
                        .addSubcommand(new AssignCommand(streams))
                        .addSubcommand(new SubmitCommand(streams))
                        .addSubcommand(new GradeCommand(streams))
                        .setOut(streams.out())
                        .setErr(streams.err())
                        .setExpandAtFiles(false)
                        .setCaseInsensitiveEnumValuesAllowed(true)
                        .setParameterExceptionHandler(
                                (problem, _) -> {
                                    String command =
                                            problem.getCommandLine()
                                                    .getCommandSpec()
                                                    .qualifiedName();
                                    streams.err().println(problem.getMessage());
                                    streams.err().println("See '" + command + " --help'.");
                                    return BAD_INPUT;
                                })
                        .setExecutionExceptionHandler((problem, _, _) -> explain(problem, streams));
        int status = line.execute(args);
        streams.out().flush();
        streams.err().flush();
        return status;
    }

    private static int explain(Exception problem, Streams streams) throws Exception {
        if (problem instanceof BadInput
                || problem instanceof LessonException
                || problem instanceof ExerciseException
                || problem instanceof CourseworkException
                || problem instanceof InvalidPathException
                || problem instanceof UncheckedIOException) {
            streams.err().println(problem.getMessage());
            return BAD_INPUT;
        }
        throw problem;
    }

    /** The version that the build wrote into the jar. */
    static final class Version implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            String version = Main.class.getPackage().getImplementationVersion();
            return new String[] {"backtrack " + (version == null ? "(not packaged)" : version)};
        }
    }
}
