import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.spi.ToolProvider;

/** Has jpackage turn this system's archive into a .deb, an .msi or a .dmg beside it. */
final class Installer {
    private static final Path WORK = Path.of("target", "installer");
    private static final Path RESOURCES = Path.of("src", "build", "installer");
    private static final Path ICON = Path.of("src/main/resources/backtrack/ui/icon.png");

    private Installer() {}

    /**
     * Takes the archive, the kit's version, and {@code linux}, {@code windows} or {@code macos}.
     */
    public static void main(String[] args) throws IOException, InterruptedException {
        Path archive = Path.of(args[0]);
        String version = args[1];
        String system = args[2];
        Link.delete(WORK);
        Files.createDirectories(WORK);
        // Only Windows' own tar reads a zip, and Git's may come before it on the PATH.
        String tar =
                system.equals("windows") ? System.getenv("SystemRoot") + "\\System32\\tar" : "tar";
        exitUnlessZero(
                new ProcessBuilder(tar, "-xf", archive.toString(), "-C", WORK.toString())
                        .inheritIO()
                        .start()
                        .waitFor());
        Path kit = WORK.resolve("backtrack-" + version);
        Path runtime = Files.move(kit.resolve("runtime"), WORK.resolve("runtime"));
        Path made = WORK.resolve("made");

        List<String> options =
                new ArrayList<>(
                        List.of(
                                "--name",
                                "backtrack",
                                "--vendor",
                                "backtrack",
                                "--copyright",
                                "See the legal folder",
                                "--description",
                                "A Java notebook that animates your own backtracking code",
                                "--input",
                                kit.toString(),
                                "--runtime-image",
                                runtime.toString(),
                                "--dest",
                                made.toString(),
                                "--main-jar",
                                Path.of("lib", "backtrack.jar").toString(),
                                "--main-class",
                                "backtrack.cli.DesktopMain",
                                "--resource-dir",
                                RESOURCES.toString(),
                                "--file-associations",
                                RESOURCES.resolve("assignment.properties").toString()));
        options.addAll(forSystem(system, version));
        for (String option : javaOptions(kit, system)) {
            options.addAll(List.of("--java-options", option));
        }
        exitUnlessZero(
                ToolProvider.findFirst("jpackage")
                        .orElseThrow()
                        .run(System.out, System.err, options.toArray(String[]::new)));

        try (var files = Files.newDirectoryStream(made)) {
            for (Path file : files) {
                String ending = file.toString().substring(file.toString().lastIndexOf('.'));
                Path named = Path.of(args[0].replaceFirst("(\\.tar\\.gz|\\.zip)$", ending));
                System.out.println(
                        "Made " + Files.move(file, named, StandardCopyOption.REPLACE_EXISTING));
            }
        }
    }

    private static List<String> forSystem(String system, String version) throws IOException {
        return switch (system) {
            case "windows" ->
                    List.of(
                            "--type",
                            "msi",
                            "--app-version",
                            version,
                            "--icon",
                            windowsIcon().toString(),
                            "--win-menu",
                            "--win-menu-group",
                            "backtrack",
                            "--win-shortcut",
                            // By this, a later version replaces an earlier one.
                            "--win-upgrade-uuid",
                            "6f0c2f0e-5b1d-4c57-9d0a-3b7e8a41c9d2");
            // macOS refuses a version that starts with 0.
            case "macos" ->
                    List.of(
                            "--type",
                            "dmg",
                            "--app-version",
                            withMajorRaised(version),
                            "--icon",
                            macIcon().toString(),
                            "--mac-app-category",
                            "education");
            default ->
                    List.of(
                            "--type",
                            "deb",
                            "--app-version",
                            version,
                            "--icon",
                            ICON.toString(),
                            "--linux-shortcut",
                            "--linux-menu-group",
                            "Education;ComputerScience;",
                            "--linux-app-category",
                            "education");
        };
    }

    /** The launcher's own, since the JDK uses a cache only with the options that made it. */
    private static List<String> javaOptions(Path kit, String system) throws IOException {
        List<String> options = new ArrayList<>(Files.readAllLines(kit.resolve("lib/java.options")));
        options.removeIf(line -> !line.startsWith("-"));
        String caches =
                switch (system) {
                    case "windows" -> "$LOCALAPPDATA";
                    case "macos" -> "$HOME/Library/Caches";
                    default -> "$HOME/.cache";
                };
        options.addAll(
                List.of(
                        "--module-path=$APPDIR/lib/javafx",
                        "--class-path=$APPDIR/lib/*",
                        "-XX:AOTCache=" + caches + "/backtrack/start/kit.aot",
                        "-Xlog:disable"));
        if (system.equals("macos")) {
            // For FinderRequests.
            options.add("--add-exports=javafx.graphics/com.sun.glass.ui=ALL-UNNAMED");
        }
        return options;
    }

    private static String withMajorRaised(String version) {
        int dot = version.indexOf('.');
        return (Integer.parseInt(version.substring(0, dot)) + 1) + version.substring(dot);
    }

    /** An .ico can hold a PNG as it is. A size of 0 means 256 pixels. */
    private static Path windowsIcon() throws IOException {
        byte[] png = Files.readAllBytes(ICON);
        ByteBuffer icon = ByteBuffer.allocate(22 + png.length).order(ByteOrder.LITTLE_ENDIAN);
        icon.putShort((short) 0).putShort((short) 1).putShort((short) 1);
        icon.putInt(0).putShort((short) 1).putShort((short) 32).putInt(png.length).putInt(22);
        return Files.write(WORK.resolve("backtrack.ico"), icon.put(png).array());
    }

    /** So can an .icns, where ic08 means 256 pixels. */
    private static Path macIcon() throws IOException {
        byte[] png = Files.readAllBytes(ICON);
        ByteBuffer icon = ByteBuffer.allocate(16 + png.length);
        icon.put("icns".getBytes(StandardCharsets.US_ASCII)).putInt(16 + png.length);
        icon.put("ic08".getBytes(StandardCharsets.US_ASCII)).putInt(8 + png.length);
        return Files.write(WORK.resolve("backtrack.icns"), icon.put(png).array());
    }

    private static void exitUnlessZero(int status) {
        if (status != 0) {
            System.exit(status);
        }
    }
}
