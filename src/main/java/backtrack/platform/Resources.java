package backtrack.platform;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Objects;

/** Reads a file that ships with the kit, named from the package of the class that uses it. */
public final class Resources {
    private Resources() {}

    public static byte[] bytes(Class<?> user, String name) {
        try (InputStream in = Objects.requireNonNull(user.getResourceAsStream(name), name)) {
            return in.readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** With plain line ends, whichever system checked it out. */
    public static String text(Class<?> user, String name) {
        return new String(bytes(user, name), UTF_8).replace("\r", "");
    }
}
