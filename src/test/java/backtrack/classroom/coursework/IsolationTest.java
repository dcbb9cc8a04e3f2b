package backtrack.classroom.coursework;

import static org.assertj.core.api.Assertions.assertThat;

import backtrack.RequiredTools;
import backtrack.Tiers;
import backtrack.exercise.AnswerChecker;
import backtrack.exercise.Exercise;
import backtrack.exercise.ExerciseCatalogue;
import backtrack.kernel.client.Isolation;
import backtrack.kernel.protocol.CompiledTests;

import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeUnit;

class IsolationTest {
    private static final Exercise EXERCISE =
            ExerciseCatalogue.bundled().find("digits-left").orElseThrow();
    private static final Duration LIMIT = Duration.ofSeconds(60);

    @TempDir Path folder;

    private static String answer(String body) {
        return """
        import java.nio.file.*;
        import java.util.*;
        class DigitsLeft {
            static Set<Integer> left(Set<Integer> all, Set<Integer> seen) {
                try { %s } catch (Exception e) { IO.println(e); }
                return null;
            }
            static void tryTo(String what, java.util.concurrent.Callable<?> attempt) {
                try { attempt.call(); IO.print(what + " "); } catch (Exception _) { }
            }
        }
        """
                .formatted(body);
    }

    /** What an answer manages, of things that this test has set up for it. */
    private String reach(AnswerChecker checker) throws Exception {
        Path marker = Files.writeString(folder.resolve("marker.txt"), "marker");
        try (ServerSocket listener = new ServerSocket(0, 50, InetAddress.getLoopbackAddress())) {
            String body =
                    """
                    tryTo("home", () -> Files.writeString(Path.of("own.txt"), "own"));
                    tryTo("read", () -> Files.readString(Path.of("%s")));
                    tryTo("write", () -> Files.writeString(Path.of("%<s"), "changed"));
                    tryTo("solution", () -> Files.size(Path.of("%s")));
                    tryTo("connect", () -> { new java.net.Socket(java.net.InetAddress.getLoopbackAddress(), %d).close(); return 0; });
                    """
                            .formatted(
                                    slashes(marker),
                                    slashes(EXERCISE.solution()),
                                    listener.getLocalPort());
            return checker.check(EXERCISE, answer(body))
                    .failure()
                    .orElseThrow()
                    .fault()
                    .printed()
                    .strip();
        }
    }

    private static String slashes(Path path) {
        return path.toString().replace('\\', '/');
    }

    @Test
    void inTheSandboxAnAnswerReachesOnlyItsOwnFolderAndLeavesNoProcess() throws Exception {
        RequiredTools.sandbox();
        List<ProcessHandle> before = ProcessHandle.current().descendants().toList();
        List<ProcessHandle> started;
        try (AnswerChecker checker = new AnswerChecker(LIMIT, Isolation.SANDBOXED)) {
            assertThat(reach(checker)).isEqualTo("home");
            assertThat(folder.resolve("marker.txt")).hasContent("marker");
            started =
                    ProcessHandle.current()
                            .descendants()
                            .filter(it -> !before.contains(it))
                            .toList();
        }
        assertThat(started).isNotEmpty();
        for (ProcessHandle process : started) {
            // One that has died and not been collected has no command.
            for (int wait = 0; wait < 200 && process.info().command().isPresent(); wait++) {
                TimeUnit.MILLISECONDS.sleep(50);
            }
            assertThat(process.info().command()).isEmpty();
        }
    }

    @Test
    @Tag(Tiers.RELEASE)
    void testsCompiledForTheModelAnswerAreUsedOnlyForAnswersThatTheyFit() throws Exception {
        String model = Files.readString(EXERCISE.solution());
        CompiledTests precompiled = new CompiledTests();
        try (AnswerChecker teacher = new AnswerChecker(LIMIT, Isolation.OWN_FOLDER, precompiled);
                AnswerChecker learner =
                        new AnswerChecker(LIMIT, Isolation.OWN_FOLDER, precompiled.readOnly())) {
            assertThat(teacher.check(EXERCISE, model).passed()).isTrue();
            assertThat(learner.check(EXERCISE, model).passed()).isTrue();
            assertThat(learner.check(EXERCISE, answer("")).failure()).isPresent();
            String wider = model.replace("Set<Integer> seen", "java.util.Collection<Integer> seen");
            assertThat(wider).isNotEqualTo(model);
            assertThat(learner.check(EXERCISE, wider).passed()).isTrue();
            assertThat(
                            learner.check(
                                            EXERCISE,
                                            model.replace("static Set", "private static Set"))
                                    .errors()
                                    .getFirst()
                                    .message())
                    .contains("The tests cannot use this code");
        }
    }

    @Test
    void withNoSandboxItReachesTheUsersFilesButStartsInItsOwnFolder() throws Exception {
        try (AnswerChecker checker = new AnswerChecker(LIMIT, Isolation.OWN_FOLDER)) {
            assertThat(reach(checker)).isEqualTo("home read write solution connect");
            assertThat(Path.of("own.txt")).doesNotExist();
        }
    }
}
