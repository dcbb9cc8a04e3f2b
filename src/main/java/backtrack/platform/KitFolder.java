package backtrack.platform;

import java.io.File;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.Path;

/**
 * Where the kit is. It works that out from its own jar, since Java on Windows cannot be told a path
 * with letters outside the system's code page.
 */
public final class KitFolder {
    /** The variable that names another folder for the ahead-of-time caches. */
    public static final String CACHES_VARIABLE = "BACKTRACK_START_CACHES";

    private static final Path CLASSES = jarOf(KitFolder.class);

    private KitFolder() {}

    /** The folder with the lessons. Tests and the build have no such jar, and run in it. */
    public static Path path() {
        return CLASSES.endsWith("backtrack.jar")
                ? CLASSES.resolveSibling("..").normalize()
                : Path.of("");
    }

    /** Whether it came from an archive or an installer, and so may not be written to. */
    public static boolean isPackaged() {
        return CLASSES.endsWith("lib/backtrack.jar");
    }

    /** The folder of the ahead-of-time caches. The launchers look in the same one. */
    public static Path startCaches() {
        String named = System.getenv(CACHES_VARIABLE);
        if (named != null) {
            return Path.of(named);
        }
        return isPackaged() ? CacheFolder.path().resolve("start") : CLASSES.resolveSibling("");
    }

    /** The jar or the folder that a class came from. */
    public static Path jarOf(Class<?> type) {
        try {
            URI place = type.getProtectionDomain().getCodeSource().getLocation().toURI();
            // A module's address spells the bytes of its path, and any other the characters. They
            // differ where the locale is not UTF-8. Path takes bytes only after three slashes.
            return type.getModule().isNamed()
                    ? Path.of(URI.create(place.toString().replaceFirst("^file:/(?!/)", "file:///")))
                    : new File(place).toPath();
        } catch (URISyntaxException e) {
            throw new IllegalStateException("cannot tell where " + type + " is", e);
        }
    }
}
