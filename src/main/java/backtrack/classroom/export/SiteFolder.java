package backtrack.classroom.export;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import backtrack.workspace.WholeFile;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Collection;
import java.util.HexFormat;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/**
 * A folder that a site is written to. It keeps a list of the files that it wrote, with a hash of
 * each, and replaces or deletes a file only while that is as it was written.
 */
final class SiteFolder {
    private static final String LIST = ".backtrack-export";
    private static final String HEADING = "# The files that 'backtrack export' wrote here.";
    private static final int HASH_LENGTH = 64;

    private final Path folder;

    SiteFolder(Path folder) {
        this.folder = folder;
    }

    /** Refuses if any of these names is taken by something that is not the kit's. */
    void check(Collection<String> names) throws ExportException {
        if (Files.exists(folder) && !Files.isDirectory(folder)) {
            throw new ExportException(folder, "this is a file, and a site needs a folder.");
        }
        try {
            Set<String> listed = listed();
            for (String name : names) {
                if (Files.exists(folder.resolve(name), NOFOLLOW_LINKS) && !isOwn(name, listed)) {
                    throw taken(name);
                }
            }
        } catch (IOException e) {
            throw new ExportException(folder, e);
        }
    }

    /** Writes these files, and deletes those of an earlier export that are not among them. */
    void write(Map<String, byte[]> files) throws ExportException {
        check(files.keySet());
        try {
            Files.createDirectories(folder);
            Set<String> old = listed();
            Set<String> fresh = new TreeSet<>();
            files.forEach((name, bytes) -> fresh.add(entry(name, bytes)));
            // Both are listed meanwhile, so an export that is cut short can be run again.
            Set<String> both = new TreeSet<>(old);
            both.addAll(fresh);
            list(both);
            for (Map.Entry<String, byte[]> file : files.entrySet()) {
                WholeFile.replace(folder.resolve(file.getKey()), file.getValue());
            }
            for (String entry : old) {
                String name = entry.substring(HASH_LENGTH + 2);
                if (!files.containsKey(name) && isOwn(name, old)) {
                    Files.delete(folder.resolve(name));
                }
            }
            list(fresh);
        } catch (IOException e) {
            throw new ExportException(folder, e);
        }
    }

    private ExportException taken(String name) {
        return new ExportException(
                folder.resolve(name),
                "this is in the way: the kit did not write it, or it has been changed since. Move"
                        + " it, or export to another folder. Nothing was written.");
    }

    private Set<String> listed() throws IOException, ExportException {
        Path list = folder.resolve(LIST);
        Set<String> entries = new TreeSet<>();
        if (Files.exists(list, NOFOLLOW_LINKS)) {
            String text =
                    Files.isRegularFile(list) ? new String(Files.readAllBytes(list), UTF_8) : "";
            if (!text.startsWith(HEADING)) {
                throw taken(LIST);
            }
            text.lines()
                    .filter(line -> line.matches("\\p{XDigit}{64}  \\w[\\w.-]*"))
                    .forEach(entries::add);
        }
        return entries;
    }

    private void list(Set<String> entries) throws IOException {
        String text = HEADING + "\n" + String.join("\n", entries) + "\n";
        WholeFile.replace(folder.resolve(LIST), text.getBytes(UTF_8));
    }

    private boolean isOwn(String name, Set<String> listed) throws IOException {
        Path file = folder.resolve(name);
        return Files.isRegularFile(file, NOFOLLOW_LINKS)
                && listed.stream().anyMatch(entry -> entry.endsWith("  " + name))
                && listed.contains(entry(name, Files.readAllBytes(file)));
    }

    private static String entry(String name, byte[] bytes) {
        return hash(bytes) + "  " + name;
    }

    static String hash(byte[] bytes) {
        try {
            return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(bytes));
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("every JDK has SHA-256", e);
        }
    }
}
