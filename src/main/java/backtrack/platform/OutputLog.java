package backtrack.platform;

import static java.nio.charset.StandardCharsets.UTF_8;

import org.apache.commons.codec.digest.DigestUtils;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * What the kit last wrote at each path. It is kept in the cache folder, one small file for each
 * path, so that nothing is added to the user's folders. Losing it costs only a needless backup.
 */
final class OutputLog {
    record Entry(String kind, String hash) {
        boolean matches(Path file) throws IOException {
            try (InputStream in = Files.newInputStream(file)) {
                return hash.equals(DigestUtils.sha256Hex(in));
            }
        }
    }

    private OutputLog() {}

    static Optional<Entry> find(Path realPath) {
        try {
            List<String> lines = Files.readAllLines(entryFile(realPath));
            return lines.size() == 2
                    ? Optional.of(new Entry(lines.getFirst(), lines.getLast()))
                    : Optional.empty();
        } catch (IOException _) {
            return Optional.empty();
        }
    }

    static void add(Path realPath, OutputKind kind, byte[] bytes) {
        try {
            OutputFile.replace(
                    entryFile(realPath),
                    (kind.name() + "\n" + DigestUtils.sha256Hex(bytes) + "\n").getBytes(UTF_8));
        } catch (OutputException _) {
            // The next command knows the file by its signature, and keeps a backup of it.
        }
    }

    private static Path entryFile(Path realPath) {
        return CacheFolder.path()
                .resolve("outputs")
                .resolve(DigestUtils.sha256Hex(realPath.toString()));
    }
}
