package backtrack.platform;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.DigestInputStream;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;

/**
 * What the kit last wrote at each path. It is kept in the cache folder, one small file for each
 * path, so that nothing is added to the user's folders. Losing it costs only a needless backup.
 */
final class OutputLog {
    record Entry(String kind, String hash) {
        boolean matches(Path file) throws IOException {
            MessageDigest digest = Sha256.start();
            try (InputStream in = new DigestInputStream(Files.newInputStream(file), digest)) {
                in.transferTo(OutputStream.nullOutputStream());
            }
            return hash.equals(HexFormat.of().formatHex(digest.digest()));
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
                    (kind.name() + "\n" + Sha256.of(bytes) + "\n").getBytes(UTF_8));
        } catch (OutputException _) {
            // The next command knows the file by its signature, and keeps a backup of it.
        }
    }

    private static Path entryFile(Path realPath) {
        return CacheFolder.path()
                .resolve("outputs")
                .resolve(Sha256.of(realPath.toString().getBytes(UTF_8)));
    }
}
