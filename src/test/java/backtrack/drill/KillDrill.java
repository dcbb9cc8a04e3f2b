package backtrack.drill;

import backtrack.drill.ContinuousEditor.Manner;
import backtrack.exercise.LearnerExercises;
import backtrack.lesson.LessonException;
import backtrack.puzzle.PuzzleText.Kind;
import backtrack.workspace.LearnerProject;
import backtrack.workspace.SaveStatus;
import backtrack.workspace.SavedGame;
import backtrack.workspace.Workspace;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Random;
import java.util.TreeMap;

/**
 * Kills a {@link ContinuousEditor} again and again in one workspace, and reads what each kill left.
 */
final class KillDrill {
    private static final long MOST_MILLIS_LOST = 2000;

    /** A draft's name is its file's, so there can be one for each of the five that change. */
    private static final int MOST_DRAFTS = 5;

    /** The last kill's folder, which the next start sweeps away, with what is in it. */
    private static final int MOST_TEMPORARY = 12;

    private final UnpackedKit kit;
    private final DrillReport report;
    private final Path folder;
    private final String cell;
    private Map<String, Integer> held = new HashMap<>();
    private int nextVersion = 1;
    private long worstLoss;
    private int midWrite;
    private int workers;
    private int mostTemporary;

    KillDrill(UnpackedKit kit, DrillReport report) throws LessonException {
        this.kit = kit;
        this.report = report;
        folder = kit.home().resolve("workspace");
        cell = NotebookDriver.lesson().cells().getFirst().id();
    }

    void run(int kills, Random random) throws IOException, InterruptedException {
        MeasuredCommand furnished = kit.run("exercises", "--workspace", folder.toString());
        report.expect(furnished.status() == 0, "exercises: " + furnished);
        Map<Manner, Integer> counts = new TreeMap<>();
        boolean sound = true;
        for (int kill = 1; kill <= kills && sound; kill++) {
            // A window costs ten times as much to start, and saves through the same classes.
            Manner manner =
                    kill % 20 == 10
                            ? Manner.WINDOW
                            : kill % 20 == 5 ? Manner.STEADY : Manner.FRANTIC;
            counts.merge(manner, 1, Integer::sum);
            // A loss of over two seconds can only show after that much typing.
            int millis =
                    manner == Manner.FRANTIC ? random.nextInt(150) : random.nextInt(2500, 4000);
            sound = kill("kill " + kill + ", " + manner + ": ", manner, millis);
        }
        report.figure("kills: %s", counts);
        report.figure("kills that found a file half written: %d", midWrite);
        report.figure("most typing lost: %d ms (at most %d)", worstLoss, MOST_MILLIS_LOST);
        report.figure("workers alive at a kill: %d", workers);
        report.figure("most temporary files: %d (at most %d)", mostTemporary, MOST_TEMPORARY);
    }

    /** Says whether the workspace is fit for another round. */
    private boolean kill(String round, Manner manner, int millis)
            throws IOException, InterruptedException {
        Path log = kit.home().resolve("typed.txt");
        Path complaints = kit.home().resolve("complaints.txt");
        List<Path> before = files();
        Instant start = Instant.now();
        Process editor =
                kit.inside(
                                ContinuousEditor.class,
                                folder.toString(),
                                manner.name(),
                                "" + nextVersion,
                                cell)
                        .redirectOutput(log.toFile())
                        .redirectError(complaints.toFile())
                        .start();
        while (Files.size(log) == 0
                && editor.isAlive()
                && Instant.now().isBefore(start.plus(Duration.ofMinutes(3)))) {
            Thread.sleep(10);
        }
        Thread.sleep(millis);
        workers += (int) editor.descendants().count();
        boolean working = editor.isAlive() && Files.size(log) > 0;
        long killedAt = System.currentTimeMillis();
        editor.destroyForcibly().waitFor();

        report.expect(kit.outlivers() == 0, round + "a worker outlived the kit");
        String said = Files.readString(complaints);
        if (!report.expect(working && said.isEmpty(), round + "the kit failed: " + said)) {
            return false;
        }
        inspectFiles(round, before, start);
        return inspectWork(round, typed(log), killedAt);
    }

    /** When each version was typed. */
    private static NavigableMap<Integer, Long> typed(Path log) throws IOException {
        NavigableMap<Integer, Long> times = new TreeMap<>();
        for (String line : Files.readAllLines(log)) {
            String[] fields = line.split(" ", -1);
            times.put(Integer.valueOf(fields[0]), Long.valueOf(fields[1]));
        }
        return times;
    }

    private void inspectFiles(String round, List<Path> before, Instant start) throws IOException {
        List<Path> lost = new ArrayList<>(before);
        lost.removeAll(files());
        report.expect(lost.isEmpty(), round + "lost " + lost);
        List<Path> drafts =
                ResourceUsage.contents(folder).stream().filter(KillDrill::isDraft).toList();
        report.expect(drafts.size() <= MOST_DRAFTS, round + "drafts pile up: " + drafts);
        if (drafts.stream().anyMatch(it -> it.toFile().lastModified() > start.toEpochMilli())) {
            midWrite++;
        }
        List<Path> temporary = ResourceUsage.contents(kit.temporary());
        if (temporary.size() > mostTemporary) {
            mostTemporary = temporary.size();
            report.expect(
                    mostTemporary <= MOST_TEMPORARY,
                    round + "temporary files pile up: " + temporary);
        }
    }

    private boolean inspectWork(String round, NavigableMap<Integer, Long> typed, long killedAt) {
        List<String> problems = new ArrayList<>();
        Map<String, Integer> found = versions(problems);
        found.forEach(
                (what, version) -> {
                    if (version < held.getOrDefault(what, 0)) {
                        problems.add(what + " went from " + held.get(what) + " to " + version);
                    }
                    Map.Entry<Integer, Long> unsaved = typed.higherEntry(version);
                    long loss = unsaved == null ? 0 : killedAt - unsaved.getValue();
                    worstLoss = Math.max(worstLoss, loss);
                    report.expect(loss <= MOST_MILLIS_LOST, round + what + " lost " + loss + " ms");
                });
        held = found;
        // The version after the last one printed may have been saved in part.
        nextVersion = typed.lastKey() + 2;
        return report.expect(problems.isEmpty(), round + String.join("; ", problems));
    }

    /** Reads the workspace as the next start would. A version of -1 is damage. */
    private Map<String, Integer> versions(List<String> problems) {
        try (Workspace workspace = Workspace.at(folder)) {
            workspace.onStatus(
                    status -> {
                        if (status instanceof SaveStatus.Problem(String message)) {
                            problems.add(message);
                        }
                    });
            LearnerExercises work = VersionedWork.learnerExercises(workspace, problems::add);
            String lesson = workspace.settings().lastLesson();
            List<SavedGame> games = workspace.games(Kind.SUDOKU);
            int game = games.isEmpty() ? -1 : (int) games.getFirst().seconds();
            return Map.of(
                    "the cell",
                    VersionedWork.versionOf(
                            workspace.load(NotebookDriver.LESSON).sources().getOrDefault(cell, "")),
                    "the answer",
                    VersionedWork.versionOf(work.read(VersionedWork.exercise(work))),
                    "the settings",
                    lesson.matches("lesson-\\d+") ? Integer.parseInt(lesson.substring(7)) : -1,
                    "the game",
                    game >= 0 && games.equals(List.of(VersionedWork.game(game))) ? game : -1,
                    "the progress",
                    new LearnerProject(workspace.folder(), problems::add)
                            .progress()
                            .hints()
                            .getOrDefault("drill", -1));
        }
    }

    private List<Path> files() throws IOException {
        return ResourceUsage.contents(folder).stream().filter(it -> !isDraft(it)).toList();
    }

    private static boolean isDraft(Path file) {
        return file.toString().endsWith(".tmp");
    }
}
