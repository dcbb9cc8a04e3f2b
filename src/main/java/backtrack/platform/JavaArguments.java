package backtrack.platform;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Gets paths past {@code java.exe}, which changes each letter of its arguments that is outside the
 * system's code page. The kit passes only the paths that Java reads before any code of ours runs:
 * its jars and its cache. All others go in the environment, which keeps every letter.
 *
 * @param codePage what an argument can hold
 * @param folder where the new Java will run
 * @param shortNames gives a path's other name, if the system keeps one
 */
public record JavaArguments(
        Charset codePage, Path folder, Function<Path, Optional<Path>> shortNames) {

    /** For a Java that this one starts in a folder. */
    public static JavaArguments in(Path folder) {
        Charset codePage =
                OperatingSystem.CURRENT == OperatingSystem.WINDOWS
                        ? Charset.forName(System.getProperty("sun.jnu.encoding", ""), US_ASCII)
                        : UTF_8;
        return new JavaArguments(codePage, folder.toAbsolutePath(), WindowsSystemCalls::shortPath);
    }

    /** The first spelling that arrives whole: the full path, its short name, or the way to it. */
    public Optional<String> trySpelling(Path path) {
        Path full = path.toAbsolutePath();
        return whole(full)
                .or(() -> shortNames.apply(full).flatMap(this::whole))
                .or(
                        () ->
                                Objects.equals(full.getRoot(), folder.getRoot())
                                        ? whole(Path.of(".").resolve(folder.relativize(full)))
                                        : Optional.empty());
    }

    public String spell(Path path) {
        return trySpelling(path)
                .orElseThrow(
                        () -> {
                            String why =
                                    "Java cannot be started with "
                                            + path
                                            + ", because of the letters in that path. Use the kit's"
                                            + " installer, or move the kit to a plain folder such"
                                            + " as C:\\backtrack.";
                            return new UncheckedIOException(why, new IOException(why));
                        });
    }

    /** The same for a class path. */
    public String spellAll(String paths) {
        return Stream.of(paths.split(File.pathSeparator))
                .map(it -> spell(Path.of(it)))
                .collect(Collectors.joining(File.pathSeparator));
    }

    private Optional<String> whole(Path path) {
        return Optional.of(path.toString()).filter(codePage.newEncoder()::canEncode);
    }

    /**
     * Gives this program's own arguments their letters back. Java may have expanded a {@code *}, so
     * each is looked for, from the end, and one that is not found stays as it is.
     *
     * @param typed the words of the whole command
     */
    public static String[] restore(String[] received, List<String> typed) {
        String[] restored = received.clone();
        int end = typed.size();
        for (int at = received.length - 1; at >= 0; at--) {
            for (int word = end - 1; word > 0; word--) {
                if (couldBecome(typed.get(word), received[at])) {
                    restored[at] = typed.get(word);
                    end = word;
                    break;
                }
            }
        }
        return restored;
    }

    /** A letter that is not ASCII may have become {@code ?}, or a letter that looks like it. */
    private static boolean couldBecome(String typed, String received) {
        return typed.length() == received.length()
                && IntStream.range(0, typed.length())
                        .allMatch(
                                at ->
                                        typed.charAt(at) > 0x7f
                                                || typed.charAt(at) == received.charAt(at));
    }
}
