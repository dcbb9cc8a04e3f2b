package backtrack.classroom.export;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import backtrack.platform.OutputException;
import backtrack.platform.OutputFile;
import backtrack.platform.OutputKind;
import backtrack.platform.OverwriteGuard;

import org.apache.commons.codec.digest.DigestUtils;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * A folder that a site is written to. It keeps a list of the files that it wrote, with a hash of
 * each, so that it knows them on any computer. It deletes one only while that is as it was written.
 */
public final class SiteFolder {
    private static final String LIST = ".backtrack-export";
    private static final String HEADING = "# The files that 'backtrack export' wrote here.";
    private static final int HASH_LENGTH = 64;
    private static final OutputKind LIST_KIND =
            OutputKind.of("a site's list of files", "\\A" + Pattern.quote(HEADING));

    private final Path folder;
    private final OverwriteGuard claims;
    private final OutputFile list;
    private final Map<String, OutputFile> claimed = new HashMap<>();

    public SiteFolder(Path folder, OverwriteGuard claims) {
        if (Files.exists(folder) && !Files.isDirectory(folder)) {
            throw new OutputException(folder, "it is a file, and a site needs a folder.");
        }
        this.folder = folder;
        this.claims = claims;
        list = claims.claim(folder.resolve(LIST), LIST_KIND);
    }

    /** Refuses if any of these names is taken by something that is not the kit's. */
    void claim(Collection<String> names) {
        Set<String> listed = listed();
        for (String name : names) {
            boolean own = listed.stream().anyMatch(entry -> nameIn(entry).equals(name));
            claimed.computeIfAbsent(
                    name,
                    _ ->
                            claims.claim(
                                    folder.resolve(name),
                                    new OutputKind("a file of a site", _ -> own)));
        }
    }

    /** Writes these files, and deletes those of an earlier export that are not among them. */
    void write(Map<String, byte[]> files) {
        claim(files.keySet());
        Set<String> old = listed();
        Set<String> fresh = new TreeSet<>();
        files.forEach((name, bytes) -> fresh.add(entry(name, bytes)));
        // Both are listed meanwhile, so an export that is cut short can be run again.
        Set<String> both = new TreeSet<>(old);
        both.addAll(fresh);
        list(both);
        try {
            for (Map.Entry<String, byte[]> file : files.entrySet()) {
                if (isThere(file.getKey(), file.getValue())) {
                    continue;
                }
                if (isAsWritten(file.getKey(), old)) {
                    OutputFile.replace(folder.resolve(file.getKey()), file.getValue());
                } else {
                    Objects.requireNonNull(claimed.get(file.getKey())).write(file.getValue());
                }
            }
            for (String entry : old) {
                String name = nameIn(entry);
                if (!files.containsKey(name) && isAsWritten(name, old)) {
                    Files.delete(folder.resolve(name));
                }
            }
        } catch (IOException e) {
            throw new OutputException(folder, e);
        }
        list(fresh);
    }

    private Set<String> listed() {
        try {
            byte[] bytes =
                    Files.isRegularFile(list.path())
                            ? Files.readAllBytes(list.path())
                            : new byte[0];
            return new String(bytes, UTF_8)
                    .lines()
                    .filter(line -> line.matches("\\p{XDigit}{64}  \\w[\\w.-]*"))
                    .collect(Collectors.toSet());
        } catch (IOException e) {
            throw new OutputException(list.path(), e);
        }
    }

    private void list(Set<String> entries) {
        OutputFile.replace(
                list.path(), (HEADING + "\n" + String.join("\n", entries) + "\n").getBytes(UTF_8));
    }

    private boolean isThere(String name, byte[] bytes) throws IOException {
        Path file = folder.resolve(name);
        return Files.isRegularFile(file, NOFOLLOW_LINKS)
                && Arrays.equals(Files.readAllBytes(file), bytes);
    }

    private boolean isAsWritten(String name, Set<String> listed) throws IOException {
        Path file = folder.resolve(name);
        return Files.isRegularFile(file, NOFOLLOW_LINKS)
                && listed.contains(entry(name, Files.readAllBytes(file)));
    }

    private static String nameIn(String entry) {
        return entry.substring(HASH_LENGTH + 2);
    }

    private static String entry(String name, byte[] bytes) {
        return DigestUtils.sha256Hex(bytes) + "  " + name;
    }
}
