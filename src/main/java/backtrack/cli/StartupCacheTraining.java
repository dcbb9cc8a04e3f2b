package backtrack.cli;

import backtrack.kernel.client.WorkerCommandLine;
import backtrack.kernel.protocol.WarmUpPrograms;
import backtrack.lesson.Course;
import backtrack.lesson.Lesson;
import backtrack.lesson.LessonException;
import backtrack.lesson.LessonReader;
import backtrack.terminal.TerminalStreams;
import backtrack.ui.WindowLauncher;
import backtrack.workspace.Workspace;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;

/**
 * What runs once after a build or an unpacking, off screen, while the JDK notes which classes and
 * methods the kit uses. Later starts load them ready-made from the JDK's ahead-of-time cache.
 */
final class StartupCacheTraining {
    private static final int TRACES = 3;

    private StartupCacheTraining() {}

    /** Takes a folder that it may write in. */
    public static void main(String[] args)
            throws IOException, InterruptedException, LessonException {
        WorkerCommandLine.writeCache();
        PrintWriter nowhere = new PrintWriter(Writer.nullWriter());
        for (int trace = 0; trace < TRACES; trace++) {
            var solver =
                    new ByteArrayInputStream(
                            WarmUpPrograms.SOLVER.getBytes(StandardCharsets.UTF_8));
            Main.run(new TerminalStreams(solver, nowhere, nowhere, false), "trace", "-", "--json");
        }
        Course course = Course.bundled();
        Lesson lesson = LessonReader.read(course.find("backtracking").orElseThrow().file());
        try (Workspace workspace = Workspace.at(Path.of(args[0]))) {
            WindowLauncher launcher = WindowLauncher.offScreen();
            if (launcher.obstacle().isEmpty()) {
                launcher.warmUp(course, lesson, workspace);
            }
        }
        System.exit(0);
    }
}
