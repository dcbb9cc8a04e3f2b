package backtrack.platform;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/**
 * A kind of file that the kit writes. Only an output of the same kind may take its place.
 *
 * @param name for messages and for the {@link OutputLog}, such as "a table of scores"
 * @param signature tells the kit's files of this kind from anyone else's. It is given a file's
 *     first 256 KB, one character for each byte. It is asked only about a file that is not in the
 *     log, such as one from an earlier version or from another computer.
 */
public record OutputKind(String name, Predicate<String> signature) {
    private static final int START_BYTES = 256 * 1024;

    /** With a regular expression to find in the file's start. Its dot matches any byte. */
    public static OutputKind of(String name, String signature) {
        return new OutputKind(name, Pattern.compile(signature, Pattern.DOTALL).asPredicate());
    }

    boolean describes(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return signature.test(new String(in.readNBytes(START_BYTES), ISO_8859_1));
        }
    }
}
