package backtrack.platform;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/**
 * The files that one command reads and writes. The command names its inputs, claims its outputs,
 * and only then starts the work, so that a refusal costs nothing.
 *
 * <pre>{@code
 * OverwriteGuard claims = new OutputClaims(streams::warn).reading(roster);
 * OutputFile scores = claims.claim(csv, SCORES);
 * scores.write(slowWork());
 * }</pre>
 */
public final class OverwriteGuard {
    private final Consumer<String> notices;
    private final List<Path> inputs = new ArrayList<>();
    private final Set<Path> claimed = new HashSet<>();

    /** The notices are sentences for the user, which say where a backup was kept. */
    public OverwriteGuard(Consumer<String> notices) {
        this.notices = notices;
    }

    public OverwriteGuard reading(Path input) {
        return reading(List.of(input));
    }

    /** A folder among these protects nothing more: a file in it is safe unless the kit wrote it. */
    public OverwriteGuard reading(Collection<Path> files) {
        inputs.addAll(files);
        return this;
    }

    /**
     * Changes nothing on the disk.
     *
     * @throws OutputException if the file may not be replaced, or cannot be written
     */
    public OutputFile claim(Path file, OutputKind kind) {
        try {
            OutputFile output = new OutputFile(file, kind, notices);
            Path real = Files.exists(file) ? file : OutputFile.realPath(file);
            for (Path input : inputs) {
                if (Files.isRegularFile(real)
                        && Files.exists(input)
                        && Files.isSameFile(real, input)) {
                    String alias = input.equals(file) ? "" : " as " + input;
                    throw new OutputException(
                            file, "this command reads it" + alias + ". Name another file.");
                }
            }
            if (!output.isStream() && !claimed.add(OutputFile.realPath(file))) {
                throw new OutputException(
                        file, "two outputs name the same file. Give each a name of its own.");
            }
            output.check();
            return output;
        } catch (IOException e) {
            throw new OutputException(file, e);
        }
    }
}
