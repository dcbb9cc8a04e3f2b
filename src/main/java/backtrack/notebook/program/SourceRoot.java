package backtrack.notebook.program;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Where a program's classes are, by the rule of {@code java Main.java}: go up one folder for each
 * part of the first file's package. Where {@code java} would refuse a file whose folders do not
 * match its package, this goes up as far as they do.
 *
 * @param inPackage the package that the folder itself stands for, which is "" if they all match
 */
record SourceRoot(Path folder, String inPackage) {
    static SourceRoot of(Path file, String inPackage) {
        Path folder = file.toAbsolutePath().normalize().resolveSibling("");
        List<String> parts = new ArrayList<>(List.of(inPackage.split("\\.", -1)));
        while (!parts.isEmpty()
                && parts.getLast().equals(String.valueOf(folder.getFileName()))
                && folder.getParent() != null) {
            parts.removeLast();
            folder = folder.getParent();
        }
        return new SourceRoot(folder, String.join(".", parts));
    }

    /** Where a class of this full name belongs, if that is under the root. */
    Optional<Path> fileOf(String type) {
        String prefix = inPackage.isEmpty() ? "" : inPackage + ".";
        try {
            return type.startsWith(prefix)
                    ? Optional.of(
                            folder.resolve(
                                    type.substring(prefix.length()).replace('.', '/') + ".java"))
                    : Optional.empty();
        } catch (InvalidPathException _) {
            // This computer's file names cannot spell it.
            return Optional.empty();
        }
    }

    /** How recordings and messages name a file, on any system. */
    String nameOf(Path file) {
        List<String> parts = new ArrayList<>();
        folder.relativize(file).forEach(part -> parts.add(part.toString()));
        return String.join("/", parts);
    }

    /** The folder that holds {@code src} or {@code src/main/java}, or else the root itself. */
    Path project() {
        for (String layout : List.of("src/main/java", "src")) {
            if (folder.endsWith(layout)) {
                return folder.resolve(layout.replaceAll("\\w+", "..")).normalize();
            }
        }
        return folder;
    }

    List<Path> resources() {
        return folder.endsWith("main/java")
                ? List.of(folder, folder.resolveSibling("resources"))
                : List.of(folder);
    }
}
