package backtrack;

import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import backtrack.kernel.client.Isolation;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;

/** A test whose tool is missing is skipped on a contributor's computer, and fails in CI. */
public final class RequiredTools {
    private RequiredTools() {}

    public static void require(boolean present, String tool) {
        require(present, tool, System.getenv("CI") != null);
    }

    static void require(boolean present, String tool, boolean inCi) {
        String message = "This test needs " + tool + ".";
        assertTrue(present || !inCi, message);
        assumeTrue(present, message);
    }

    /** The path of a program on the PATH. */
    public static String program(String name) {
        Optional<Path> found =
                Stream.of(System.getenv("PATH").split(File.pathSeparator))
                        .map(it -> Path.of(it, name))
                        .filter(Files::isExecutable)
                        .findFirst();
        require(found.isPresent(), name + " on the PATH");
        return found.orElseThrow().toString();
    }

    public static void sandbox() {
        Optional<String> obstacle = Isolation.SANDBOXED.obstacle().map(Isolation.Obstacle::why);
        require(obstacle.isEmpty(), "the sandbox, but " + obstacle.orElse(""));
    }
}
