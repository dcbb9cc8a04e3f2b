package backtrack.kernel.client;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import backtrack.kernel.protocol.ClassPaths;
import backtrack.kernel.protocol.WorkerSettings;
import backtrack.platform.OperatingSystem;
import backtrack.platform.SystemLibraries;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A bubblewrap command line. It starts from an empty file system, so what is not named here does
 * not exist inside. There is no {@code /proc}, through which code could reach its JVM's memory and
 * pipes.
 */
final class Sandbox {
    /** In memory, and gone with the worker. */
    static final Path HOME = Path.of("/tmp");

    private static final Path JDK = Path.of(System.getProperty("java.home"));
    private static final Path HATCHES = Path.of("/hatch");
    private static final int HOME_BYTES = 64 << 20;

    /** No core dumps, 64 MB for a file, and 2 GB for the heap, stacks and buffers together. */
    private static final String LIMITS = "ulimit -c 0; ulimit -f 131072; ulimit -d 2097152; ";

    /**
     * Runs bubblewrap with a home of a limited size. Before 0.7, as in Ubuntu 22.04, it has no
     * {@code --size}, so the home is mounted beforehand, where only this process sees it, over a
     * folder that nothing needs.
     */
    private static final String START =
            """
            case $(bwrap --help 2>&1) in
              *--size*|*"not found"*) exec bwrap --size %1$d --tmpfs %2$s "$@";;
            esac
            exec unshare --user --map-root-user --mount /bin/sh -c \\
              'mount -t tmpfs -o size=%1$d,nosuid,nodev home /sys && exec bwrap --bind /sys %2$s "$@"' sandbox "$@"
            """
                    .formatted(HOME_BYTES, HOME);

    private static final Path APPARMOR_SWITCH =
            Path.of("/proc/sys/kernel/apparmor_restrict_unprivileged_userns");

    private static final List<String> FONTS =
            List.of(
                    "/etc/fonts",
                    "/usr/share/fonts",
                    "/usr/share/fontconfig",
                    "/var/cache/fontconfig");

    private Sandbox() {}

    /**
     * The command, run in the sandbox. It is killed when the thread that starts it ends.
     *
     * @param hatches files that it may write, but can neither list nor replace
     */
    static List<String> around(List<String> command, List<Path> hatches) {
        List<String> line = new ArrayList<>(List.of("/bin/sh", "-c", LIMITS + START, "sandbox"));
        Collections.addAll(line, "--unshare-all", "--die-with-parent", "--new-session");
        Collections.addAll(line, "--cap-drop", "ALL", "--clearenv");
        Collections.addAll(line, "--setenv", "HOME", HOME.toString());
        List<String> readable = readable();
        Map<String, String> locale =
                locale(readable, System.getProperty("native.encoding", ""), System.getenv());
        locale.forEach((name, value) -> Collections.addAll(line, "--setenv", name, value));
        Stream.of(locale.getOrDefault("LOCPATH", "").split(":"))
                .filter(it -> it.startsWith("/"))
                .forEach(readable::add);
        // With no /proc, the loader cannot tell where java's own libraries are.
        Collections.addAll(
                line, "--setenv", "LD_LIBRARY_PATH", JDK + "/lib/server:" + JDK + "/lib");
        Collections.addAll(line, "--setenv", WorkerSettings.SCRATCH_VARIABLE, HOME.toString());
        for (String device : List.of("/dev/null", "/dev/random", "/dev/urandom")) {
            Collections.addAll(line, "--dev-bind", device, device);
        }
        for (String path : readable) {
            Collections.addAll(line, "--ro-bind-try", path, path);
        }
        Collections.addAll(line, "--perms", "0111", "--dir", HATCHES.toString());
        for (Path hatch : hatches) {
            Collections.addAll(line, "--bind", hatch.toString(), inside(hatch).toString());
        }
        Collections.addAll(line, "--remount-ro", "/", "--chdir", HOME.toString(), "--");
        line.addAll(command);
        return line;
    }

    /** UTF-8, unless the kit's paths have letters that Java could then not read. */
    static Map<String, String> locale(
            List<String> paths, String encoding, Map<String, String> outside) {
        if (encoding.equals("UTF-8") || paths.stream().allMatch(US_ASCII.newEncoder()::canEncode)) {
            return Map.of("LANG", "C.UTF-8");
        }
        Map<String, String> same = new HashMap<>(outside);
        same.keySet().retainAll(List.of("LANG", "LC_CTYPE", "LC_ALL", "LOCPATH"));
        return same;
    }

    static Path inside(Path hatch) {
        return HATCHES.resolve(hatch.getFileName());
    }

    /** Each jar by itself, because the kit's folder holds the model answers. */
    private static List<String> readable() {
        List<String> paths = new ArrayList<>(systemLibraries());
        paths.addAll(FONTS);
        // Without the locale that LANG names, Java cannot open a jar with an accent in its path.
        paths.add("/usr/lib/locale");
        paths.add(JDK.toString());
        paths.addAll(linkedFromJdk());
        String jars =
                String.join(
                        File.pathSeparator,
                        ClassPaths.kit(),
                        ClassPaths.javaFx(),
                        ClassPaths.jUnit());
        paths.addAll(List.of(jars.split(File.pathSeparator)));
        paths.add(WorkerCommandLine.cache().toString());
        return paths;
    }

    /** What Java and the drawing of text are linked against. */
    private static List<String> systemLibraries() {
        String processor = System.getProperty("os.arch", "").replace("amd64", "x86_64");
        String debian = "/lib/" + processor + "-linux-gnu";
        return Files.isDirectory(Path.of(debian))
                ? List.of(debian, "/usr" + debian, "/lib64", "/lib/ld-linux-" + processor + ".so.1")
                : List.of("/lib", "/lib64", "/usr/lib", "/usr/lib64");
    }

    /** A distribution's JDK keeps its settings in {@code /etc}. */
    private static List<String> linkedFromJdk() {
        List<String> targets = new ArrayList<>();
        try (Stream<Path> links = Files.find(JDK, 6, (_, file) -> file.isSymbolicLink())) {
            for (Path link : links.toList()) {
                Path target = link.resolveSibling(Files.readSymbolicLink(link)).normalize();
                if (target.startsWith("/etc") && Files.isRegularFile(target)) {
                    targets.add(target.toString());
                }
            }
        } catch (IOException | UncheckedIOException _) {
            // If one was needed, Java says so when it starts.
        }
        return targets;
    }

    static Optional<Isolation.Obstacle> obstacle() {
        if (OperatingSystem.CURRENT != OperatingSystem.LINUX) {
            return Optional.of(
                    new Isolation.Obstacle(
                            "the sandbox, bubblewrap, is only for Linux", "Grade on Linux."));
        }
        List<String> trial = List.of(JDK.resolve("bin/java").toString(), "-Xmx32m", "-version");
        try {
            Process process =
                    new ProcessBuilder(around(trial, List.of())).redirectErrorStream(true).start();
            String said = new String(process.getInputStream().readAllBytes(), UTF_8).strip();
            if (process.waitFor() == 0) {
                return Optional.empty();
            }
            boolean appArmor =
                    Files.exists(APPARMOR_SWITCH)
                            && Files.readString(APPARMOR_SWITCH).strip().equals("1");
            return Optional.of(explain(said, appArmor));
        } catch (IOException e) {
            return Optional.of(explain(String.valueOf(e.getMessage()), false));
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
            return Optional.of(
                    new Isolation.Obstacle(
                            "the trial of bubblewrap was interrupted", "Try again."));
        }
    }

    /** Takes what a failed trial printed, and whether AppArmor restricts user namespaces. */
    static Isolation.Obstacle explain(String said, boolean appArmor) {
        if (said.matches("(?s).*bwrap: (command )?not found")) {
            var packages = new SystemLibraries.Packages("bubblewrap", "bubblewrap", "bubblewrap");
            return new Isolation.Obstacle(
                    "bubblewrap is not installed", "Run: " + packages.installation());
        } else if (appArmor) {
            return new Isolation.Obstacle(
                    "AppArmor does not let bubblewrap make a user namespace (" + said + ")",
                    "Give it Ubuntu's profile: sudo apt install apparmor-profiles && sudo cp"
                            + " /usr/share/apparmor/extra-profiles/bwrap-userns-restrict"
                            + " /etc/apparmor.d && sudo systemctl reload apparmor");
        }
        return new Isolation.Obstacle(
                "bubblewrap does not work here (" + said + ")",
                "Have an administrator allow it user namespaces.");
    }
}
