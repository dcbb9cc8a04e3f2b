package backtrack.platform;

import java.nio.file.Path;
import java.util.List;

/** The user's folder for what the kit remembers and can do without. */
public final class CacheFolder {
    private CacheFolder() {}

    public static Path path() {
        String chosen = System.getProperty("backtrack.cache", "");
        return chosen.isBlank() ? ofSystem().resolve("backtrack") : Path.of(chosen);
    }

    private static Path ofSystem() {
        for (String variable : List.of("XDG_CACHE_HOME", "LOCALAPPDATA")) {
            String folder = System.getenv(variable);
            if (folder != null && Path.of(folder).isAbsolute()) {
                return Path.of(folder);
            }
        }
        boolean mac = OperatingSystem.CURRENT == OperatingSystem.MAC;
        return Path.of(System.getProperty("user.home", ""), mac ? "Library/Caches" : ".cache");
    }
}
