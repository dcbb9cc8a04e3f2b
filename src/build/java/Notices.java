import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Writes the archives' third-party notices. It stops the build unless they name exactly the jars
 * that are shipped, and copies out the licence files that those jars carry.
 */
final class Notices {
    private static final String JARS = "  Jars: ";
    private static final Pattern LEGAL =
            Pattern.compile("(?i).*(licen[sc]e|notice|copying|legal|bsdl)(?!.*\\.(class|rb)$).*");

    private Notices() {}

    /** Takes the notices, the kit's class path, and the folder to write. */
    public static void main(String[] args) throws IOException {
        String notices = Files.readString(Path.of(args[0]));
        List<Path> jars =
                Stream.of(args[1].split(File.pathSeparator))
                        .filter(entry -> entry.endsWith(".jar"))
                        .map(Path::of)
                        .toList();
        Set<String> shipped = jars.stream().map(Notices::artifact).collect(Collectors.toSet());
        Set<String> named =
                notices.lines()
                        .filter(line -> line.startsWith(JARS))
                        .flatMap(line -> Stream.of(line.substring(JARS.length()).split(" ")))
                        .collect(Collectors.toSet());
        if (!named.equals(shipped)) {
            System.err.printf(
                    "%s does not match the dependencies. Add %s and remove %s.%n",
                    args[0], without(shipped, named), without(named, shipped));
            System.exit(1);
        }
        Path folder = Files.createDirectories(Path.of(args[2]));
        Set<String> gems = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        for (Path jar : jars) {
            read(jar, folder.resolve("jars").resolve(artifact(jar)), gems);
        }
        Files.writeString(
                folder.resolve("THIRD-PARTY-NOTICES.txt"),
                notices
                        + "\nThe Ruby gems in AsciidoctorJ, as they describe themselves\n"
                        + String.join("", gems));
    }

    private static String artifact(Path jar) {
        return jar.getFileName().toString().replaceFirst("-\\d+\\..*", "");
    }

    private static Set<String> without(Set<String> these, Set<String> those) {
        Set<String> left = new TreeSet<>(these);
        left.removeAll(those);
        return left;
    }

    private static void read(Path jar, Path copies, Set<String> gems) throws IOException {
        try (FileSystem inside = FileSystems.newFileSystem(jar);
                Stream<Path> all = Files.walk(inside.getPath("/"))) {
            for (Path file : all.filter(Files::isRegularFile).toList()) {
                String name = file.getFileName().toString();
                if (file.startsWith("/specifications")) {
                    gems.add(gem(name, new String(Files.readAllBytes(file), UTF_8)));
                } else if (LEGAL.matcher(name).matches()) {
                    // The last folders are enough to tell them apart, and Windows limits a path.
                    int depth = file.getNameCount();
                    String tail = file.subpath(Math.max(0, depth - 2), depth).toString();
                    Files.copy(
                            file,
                            Files.createDirectories(copies).resolve(tail.replace('/', '-')),
                            StandardCopyOption.REPLACE_EXISTING);
                }
            }
        }
    }

    private static String gem(String file, String specification) {
        return "  %s\n    Licence: %s\n    By: %s\n    Source: %s\n"
                .formatted(
                        file.replace(".gemspec", ""),
                        field(specification, "licenses"),
                        field(specification, "authors"),
                        field(specification, "homepage"));
    }

    private static String field(String specification, String name) {
        Matcher line = Pattern.compile("s\\." + name + " = (.*)").matcher(specification);
        if (!line.find()) {
            return "not stated in the gem";
        }
        return Pattern.compile("\\\\u(\\p{XDigit}{4})")
                .matcher(line.group(1).replaceAll("\\.freeze|[\\[\\]\"]", ""))
                .replaceAll(escape -> Character.toString(Integer.parseInt(escape.group(1), 16)));
    }
}
