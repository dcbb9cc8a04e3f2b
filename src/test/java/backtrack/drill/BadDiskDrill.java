package backtrack.drill;

import backtrack.workspace.LessonEdits;
import backtrack.workspace.SaveStatus;
import backtrack.workspace.Workspace;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicReference;

/** Works on a disk that is really full and on one that is read-only. Bubblewrap mounts both. */
final class BadDiskDrill {
    private static final String ANSWER = "exercises/candidates/src/sets/Candidates.java";

    private final DrillReport report = new DrillReport();
    private final UnpackedKit kit;

    private BadDiskDrill(UnpackedKit kit) {
        this.kit = kit;
    }

    /** The folder {@code small} is a disk of 16 MB, and {@code sealed} shows {@code source}. */
    static ProcessBuilder command(UnpackedKit kit) throws IOException {
        String small = Files.createDirectory(kit.home().resolve("small")).toString();
        String source = Files.createDirectory(kit.home().resolve("source")).toString();
        String sealed = Files.createDirectory(kit.home().resolve("sealed")).toString();
        ProcessBuilder command = kit.inside(BadDiskDrill.class, kit.folder() + "", kit.home() + "");
        List<String> words = new ArrayList<>();
        words.addAll(List.of("bwrap", "--die-with-parent", "--dev-bind", "/", "/"));
        words.addAll(List.of("--size", "" + (16 << 20), "--tmpfs", small));
        words.addAll(List.of("--ro-bind", source, sealed));
        words.addAll(command.command());
        return command.command(words);
    }

    /** Takes the kit's folder and the drill's. */
    public static void main(String[] args) throws IOException, InterruptedException {
        Path home = Path.of(args[1]);
        BadDiskDrill drill = new BadDiskDrill(new UnpackedKit(Path.of(args[0]), home));
        drill.furnish(home.resolve("source"));
        drill.refuse("read-only", home.resolve("sealed"), "Read-only file system");
        Path workspace = home.resolve("small/work");
        drill.furnish(workspace);
        drill.record(home.resolve("small"));
        Path ballast = fill(home.resolve("small/ballast"));
        drill.refuse("full", workspace, "No space left");
        drill.recover(workspace, ballast);
        System.exit(drill.report.conclude());
    }

    private void furnish(Path folder) throws IOException, InterruptedException {
        MeasuredCommand listed = kit.run("exercises", "--workspace", folder.toString());
        report.expect(listed.status() == 0, "exercises: " + listed);
        Files.writeString(
                folder.resolve(ANSWER),
                Files.readString(kit.folder().resolve("solutions/sets/Candidates.java")));
        try (Workspace workspace = Workspace.at(folder)) {
            workspace.save("sets", edits("saved in time"));
        }
    }

    private static LessonEdits edits(String source) {
        return new LessonEdits(Map.of("cell", source), List.of(), Set.of());
    }

    private static Path fill(Path ballast) {
        try (OutputStream out = Files.newOutputStream(ballast)) {
            while (true) {
                out.write(new byte[4096]);
            }
        } catch (IOException _) {
            return ballast;
        }
    }

    /** Each command does what it can, names the cause of the rest, and changes no file. */
    private void refuse(String disk, Path folder, String cause)
            throws IOException, InterruptedException {
        Map<Path, String> before = texts(folder);
        String workspace = "--workspace=" + folder;
        expect(disk, 2, cause, "check", "candidates", workspace);
        expect(disk, 2, cause, "hint", "candidates", workspace);
        expect(disk, 2, cause, "reset", "candidates", workspace);
        expect(disk, 2, cause, "submit", "--out=" + folder.resolve("work.zip"), workspace);
        expect(disk, 2, cause, "show", "queens", "--png=" + folder.resolve("board.png"));
        report.expect(before.equals(texts(folder)), disk + ": the files changed");
    }

    private void expect(String disk, int status, String words, String... args)
            throws IOException, InterruptedException {
        MeasuredCommand finished = kit.run(args);
        report.figure("%-34s status %d", args[0] + " on a " + disk + " disk", finished.status());
        report.expect(finished.ended(status, words), args[0] + ": " + finished);
    }

    /** A recording that fills the temporary folder's disk is cut short, and the program is not. */
    private void record(Path disk) throws IOException, InterruptedException {
        Files.writeString(
                kit.home().resolve("Sum.java"),
                "void main() {\nint sum = 0;\nfor (int i = 0; i < 5_000_000; i++)\nsum += 1;\n"
                        + "IO.println(sum);\n}");
        ProcessBuilder trace = kit.command("trace", "Sum.java", "--json", "--timeout=120");
        trace.environment().put("_JAVA_OPTIONS", "-Djava.io.tmpdir=" + disk);
        MeasuredCommand traced = MeasuredCommand.running(trace);
        report.figure("%-34s status %d", "trace that fills the disk", traced.status());
        report.expect(
                traced.ended(0, "\"partial\":true") && traced.out().contains("5000000"),
                "trace: " + traced);
    }

    /** Typing is kept in memory, and saved unasked once there is room. */
    private void recover(Path folder, Path ballast) throws IOException, InterruptedException {
        AtomicReference<SaveStatus> status = new AtomicReference<>();
        try (Workspace workspace = Workspace.at(folder)) {
            workspace.onStatus(status::set);
            var _ = workspace.load("sets");
            workspace.save("sets", edits("typed on a full disk"));
            workspace.flush();
            report.expect(
                    status.get() instanceof SaveStatus.Problem(String message)
                            && message.contains("No space left"),
                    "a full disk gave " + status);
            report.expect(onDisk(folder).equals(edits("saved in time")), "a save was damaged");
            Files.delete(ballast);
            Instant deadline = Instant.now().plusSeconds(30);
            while (!(status.get() instanceof SaveStatus.Saved)
                    && Instant.now().isBefore(deadline)) {
                Thread.sleep(50);
            }
            report.figure("%-34s %s", "typing, once there is room", status);
            report.expect(onDisk(folder).equals(edits("typed on a full disk")), "it was lost");
        }
    }

    private static LessonEdits onDisk(Path folder) {
        try (Workspace other = Workspace.at(folder)) {
            return other.load("sets");
        }
    }

    private static Map<Path, String> texts(Path folder) throws IOException {
        Map<Path, String> texts = new TreeMap<>();
        for (Path file : ResourceUsage.contents(folder)) {
            if (Files.isRegularFile(file)) {
                texts.put(file, Arrays.toString(Files.readAllBytes(file)));
            }
        }
        return texts;
    }
}
