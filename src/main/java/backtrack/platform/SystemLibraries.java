package backtrack.platform;

import java.lang.foreign.Arena;
import java.lang.foreign.SymbolLookup;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * What JavaFX needs from a Linux system. They are looked for before it starts, since without one it
 * prints stack traces, and may fail only when it comes to draw.
 */
public enum SystemLibraries {
    /** For a window on a screen. */
    GTK(
            "GTK 3",
            List.of("libgtk-3.so.0", "libXtst.so.6"),
            new Packages("libgtk-3-0 libxtst6", "gtk3 libXtst", "gtk3 libxtst")),

    /** For any text, even with no display. */
    TEXT(
            "Pango",
            List.of("libfreetype.so.6", "libfontconfig.so.1", "libpangoft2-1.0.so.0"),
            new Packages(
                    "libpangoft2-1.0-0 fonts-dejavu-core",
                    "pango dejavu-sans-fonts",
                    "pango ttf-dejavu"));

    /** What to ask each family of distributions for. */
    public record Packages(String apt, String dnf, String pacman) {
        /** The command for this computer. */
        public String installation() {
            if (Files.exists(Path.of("/usr/bin/dnf"))) {
                return "sudo dnf install " + dnf;
            }
            return Files.exists(Path.of("/usr/bin/pacman"))
                    ? "sudo pacman -S " + pacman
                    : "sudo apt install " + apt;
        }
    }

    private final String title;

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
    private final List<String> files;

    @SuppressWarnings("ImmutableEnumChecker") // So is a record of strings.
    private final Packages packages;

    SystemLibraries(String title, List<String> files, Packages packages) {
        this.title = title;
        this.files = files;
        this.packages = packages;
    }

    /** The files that cannot be loaded. Other systems need none. */
    public List<String> missing() {
        return OperatingSystem.CURRENT == OperatingSystem.LINUX
                ? files.stream().filter(file -> !loads(file)).toList()
                : List.of();
    }

    public String installation() {
        return packages.installation();
    }

    /** If any is missing, the start of a sentence that says so. */
    public Optional<String> obstacle() {
        return missing().isEmpty()
                ? Optional.empty()
                : Optional.of(title + " is not installed (try: " + installation() + ")");
    }

    @SuppressWarnings("restricted") // Nothing is called, and JavaFX is about to load the same.
    private static boolean loads(String file) {
        try {
            var _ = SymbolLookup.libraryLookup(file, Arena.global());
            return true;
        } catch (IllegalArgumentException _) {
            return false;
        }
    }
}
