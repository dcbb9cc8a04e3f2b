package backtrack.cli;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import backtrack.kernel.client.WorkerCommandLine;
import backtrack.platform.FileReplacement;
import backtrack.platform.JavaArguments;
import backtrack.platform.KitFolder;
import backtrack.platform.ScratchFolder;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;

/**
 * Gives an unpacked archive the ahead-of-time caches that a clone gets from its build. A cache fits
 * one Java and one set of jars, and the archive's folder may be read-only, so they are made in the
 * user's cache folder, by a process that outlives the command. It only saves time, so every failure
 * is silent.
 *
 * @param home the archive's folder
 * @param folder where the launcher looks for the caches
 */
record StartupCacheBuilder(Path home, Path folder) {
    private static final List<String> CACHES = List.of("worker.aot", "kit.aot");
    private static final long ROOM_NEEDED = 500L << 20;
    private static final Duration TRAINING_TIMEOUT = Duration.ofMinutes(20);
    private static final Duration RETRY_AFTER = Duration.ofDays(1);
    private static final Path NICE = Path.of("/usr/bin/nice");

    static void startIfDue() {
        if (KitFolder.isPackaged() && !"off".equals(System.getenv("BACKTRACK_WARM_UP"))) {
            try {
                ofThisKit().start();
            } catch (IOException | UncheckedIOException _) {
                // The kit starts a little more slowly.
            }
        }
    }

    /** The background process. */
    public static void main(String[] args) throws IOException, InterruptedException {
        StartupCacheBuilder warmUp = ofThisKit();
        try (FileChannel lock = warmUp.lock()) {
            if (lock.tryLock() != null && warmUp.isDue(Instant.now())) {
                warmUp.train();
            }
        }
    }

    private static StartupCacheBuilder ofThisKit() {
        return new StartupCacheBuilder(KitFolder.path(), KitFolder.startCaches());
    }

    /** Whether the kit, its Java or a cache has changed since the last try, or that one failed. */
    boolean isDue(Instant now) {
        try {
            boolean made = CACHES.stream().map(folder::resolve).allMatch(Files::exists);
            Instant retry = Files.getLastModifiedTime(stamp()).toInstant().plus(RETRY_AFTER);
            return !Files.readString(stamp()).equals(fingerprint())
                    || (!made && now.isAfter(retry));
        } catch (IOException _) {
            return true;
        }
    }

    void noteTried() throws IOException {
        Files.writeString(stamp(), fingerprint());
    }

    private void start() throws IOException {
        if (!isDue(Instant.now())) {
            return;
        }
        try (FileChannel lock = lock()) {
            if (lock.tryLock() == null || folder.toFile().getUsableSpace() < ROOM_NEEDED) {
                return;
            }
        }
        List<String> command = java(StartupCacheBuilder.class.getName());
        if (Files.isExecutable(NICE)) {
            command.addAll(0, List.of(NICE.toString(), "-n", "19"));
        }
        start(command, folder, Redirect.DISCARD);
    }

    /** A cache takes its name only when it is whole. */
    private void train() throws IOException, InterruptedException {
        Path draft = folder.resolve("draft");
        ScratchFolder.delete(draft);
        Files.createDirectories(draft);
        List<String> command =
                java(
                        "-XX:AOTCacheOutput=draft/kit.aot",
                        StartupCacheTraining.class.getName(),
                        "draft/workspace");
        Process training =
                start(command, draft, Redirect.to(folder.resolve("training.log").toFile()));
        try {
            boolean ended = training.waitFor(TRAINING_TIMEOUT.toSeconds(), TimeUnit.SECONDS);
            for (String cache : CACHES) {
                // Windows neither deletes nor replaces a read-only file, and a cache is one there.
                draft.resolve(cache).toFile().setWritable(true);
                Files.deleteIfExists(folder.resolve(cache));
                if (ended && training.exitValue() == 0 && Files.exists(draft.resolve(cache))) {
                    FileReplacement.move(draft.resolve(cache), folder.resolve(cache));
                }
            }
            noteTried();
        } finally {
            training.descendants().forEach(ProcessHandle::destroyForcibly);
            training.destroyForcibly();
            ScratchFolder.delete(draft);
        }
    }

    /** The launcher's own command: the JDK uses a cache only with the options that made it. */
    private List<String> java(String... more) {
        List<String> command = new ArrayList<>();
        command.add(WorkerCommandLine.java().toString());
        String lib = JavaArguments.in(folder).spell(home.resolve("lib")) + File.separator;
        command.addAll(
                List.of(
                        "@" + lib + "java.options",
                        "--module-path=" + lib + "javafx",
                        "-cp",
                        lib + "*"));
        command.addAll(List.of(more));
        return command;
    }

    /** It holds neither the command's pipes nor its working folder. */
    private Process start(List<String> command, Path caches, Redirect output) throws IOException {
        ProcessBuilder builder = new ProcessBuilder(command);
        builder.environment().put(KitFolder.CACHES_VARIABLE, caches.toString());
        Process process =
                builder.directory(folder.toFile())
                        .redirectErrorStream(true)
                        .redirectOutput(output)
                        .start();
        process.getOutputStream().close();
        return process;
    }

    private FileChannel lock() throws IOException {
        return FileChannel.open(Files.createDirectories(folder).resolve("lock"), CREATE, WRITE);
    }

    private Path stamp() {
        return folder.resolve("made-for.txt");
    }

    private String fingerprint() {
        List<Path> files = new ArrayList<>(CACHES.stream().map(folder::resolve).toList());
        files.add(home.resolve("lib/backtrack.jar"));
        files.add(Path.of(System.getProperty("java.home"), "lib", "modules"));
        StringBuilder lines = new StringBuilder();
        for (Path path : files) {
            File file = path.toFile();
            lines.append(file.length() + " " + file.lastModified() + " " + file + "\n");
        }
        return lines.toString();
    }
}
