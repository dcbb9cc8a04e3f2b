package backtrack.lesson;

import backtrack.platform.CacheFolder;
import backtrack.platform.OutputException;
import backtrack.platform.OutputFile;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A picture that is written into a lesson as a {@code data:} address, so that it travels with it.
 */
final class EmbeddedPicture {
    private static final String KINDS = "png|jpeg|gif|bmp|svg";
    private static final Pattern ADDRESS =
            Pattern.compile("data:image/(" + KINDS + ")(?:\\+xml)?;base64,([A-Za-z0-9+/=]++)");

    /** A larger one would leave a notebook little room for anything else. */
    private static final int MOST_BYTES = TextFileReader.MAX_BYTES / 4;

    private EmbeddedPicture() {}

    /** Empty if it is of another kind, is too large, or cannot be read. */
    static Optional<String> addressOf(Path file) {
        String kind =
                file.toString()
                        .toLowerCase(Locale.ROOT)
                        .replaceFirst("(?s).*\\.", "")
                        .replace("jpg", "jpeg");
        try {
            return kind.matches(KINDS) && Files.size(file) <= MOST_BYTES
                    ? Optional.of(
                            "data:image/"
                                    + kind.replace("svg", "svg+xml")
                                    + ";base64,"
                                    + Base64.getEncoder().encodeToString(Files.readAllBytes(file)))
                    : Optional.empty();
        } catch (IOException _) {
            return Optional.empty();
        }
    }

    /** Every view draws a picture from a file, so this one is given a file in the cache. */
    static Optional<Path> fileOf(String address) {
        Matcher parts = ADDRESS.matcher(address);
        if (!parts.matches()) {
            return Optional.empty();
        }
        Path file =
                CacheFolder.path()
                        .resolve("pictures")
                        .resolve(TextDigest.of(address) + "." + parts.group(1));
        try {
            if (!Files.isRegularFile(file)) {
                OutputFile.replace(file, Base64.getDecoder().decode(parts.group(2)));
            }
            return Optional.of(file);
        } catch (OutputException | IllegalArgumentException _) {
            return Optional.empty();
        }
    }
}
