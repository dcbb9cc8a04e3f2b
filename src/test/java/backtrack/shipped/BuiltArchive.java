package backtrack.shipped;

import java.nio.file.Files;
import java.nio.file.Path;

/** The archives that the build has just made. */
final class BuiltArchive {
    /** The one for this system. */
    static final Path FILE = Path.of(System.getProperty("archive"));

    /** The folder that each of them holds. */
    static final String FOLDER =
            FILE.getFileName().toString().replaceFirst("-(linux|macos)-.*", "");

    private BuiltArchive() {}

    /** Gives the kit's folder, which has a space in its path. */
    static Path unpack(Path parent) throws Exception {
        Path kits = Files.createDirectory(parent.resolve("Class kits"));
        TestShell.in(kits).with("ARCHIVE", FILE).run("tar -xzf \"$ARCHIVE\"");
        return kits.resolve(FOLDER);
    }

    static Path needingAJdk(String system, String format) {
        return FILE.resolveSibling(FOLDER + "-" + system + "-needs-jdk." + format);
    }
}
