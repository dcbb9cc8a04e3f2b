package backtrack.workspace;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.MILLISECONDS;

import backtrack.platform.FileFailures;
import backtrack.platform.ScratchFolder;
import backtrack.puzzle.PuzzleText.Kind;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.function.Consumer;

/** The folder of a learner's work. Safe to use from any thread; saving never waits for the disk. */
public final class Workspace implements AutoCloseable {
    /** Counted from the first unsaved key, not the last, so steady typing cannot put a save off. */
    private static final long DELAY_MILLIS = 200;

    private static final long RETRY_MILLIS = 1000;

    private final Path folder;
    private final Queue<String> notices = new ConcurrentLinkedQueue<>();
    private final Map<String, SavedFile<LessonEdits>> lessons = new ConcurrentHashMap<>();
    private final Map<Kind, SavedFile<List<SavedGame>>> games = new ConcurrentHashMap<>();
    private final Map<String, SavedFile<Bookmark>> places = new ConcurrentHashMap<>();
    private final List<NotebookFile> notebooks = new CopyOnWriteArrayList<>();
    private final SavedFile<Settings> settings;
    private final SavedFile<List<String>> recent;
    private final SavedFile<Map<String, String>> marks;
    private final ScheduledThreadPoolExecutor writer =
            new ScheduledThreadPoolExecutor(
                    1, Thread.ofPlatform().name("workspace").daemon().factory());

    // These four are guarded by this object's monitor, which is never held while writing.
    private final List<Consumer<SaveStatus>> listeners = new ArrayList<>();
    private SaveStatus status = new SaveStatus.Saved();
    private boolean scheduled;
    private boolean failing;

    private Workspace(Path folder) {
        this.folder = folder;
        this.settings =
                new SavedFile<>(folder, "settings", new SavedFormat.OfSettings(), notices::add);
        this.recent = new SavedFile<>(folder, "recent", new RecentFilesFormat(), notices::add);
        this.marks = new SavedFile<>(folder, "marks", new MarksFormat(), notices::add);
        writer.setExecuteExistingDelayedTasksAfterShutdownPolicy(false);
    }

    /** Creates nothing until the first save. */
    public static Workspace at(Path dir) {
        return new Workspace(dir.toAbsolutePath());
    }

    public Path folder() {
        return folder;
    }

    /** Saves a file as any other is saved, and leaves nothing. A failure's message is its cause. */
    public void trySaving() throws IOException {
        Path nearest = folder;
        while (!Files.exists(nearest) && nearest.getParent() != null) {
            nearest = nearest.getParent();
        }
        try {
            Path trial = Files.createTempDirectory(nearest, ".trial");
            try {
                SafeFileAccess.locked(
                        trial, () -> SafeFileAccess.replace(trial.resolve("work"), new byte[1]));
            } finally {
                ScratchFolder.delete(trial);
            }
        } catch (IOException e) {
            throw new IOException(FileFailures.cause(e), e);
        }
    }

    public static Path defaultFolder() {
        String chosen = System.getenv("BACKTRACK_WORKSPACE");
        return chosen == null || chosen.isBlank()
                ? Path.of(System.getProperty("user.home", ""), "backtrack-workspace")
                : Path.of(chosen);
    }

    /** A file name for the work on a lesson. That of a teacher's follows its course's and a "/". */
    public static String key(String lessonId) {
        // Windows keeps these names for devices, whatever the extension.
        return (slug(lessonId).equals(lessonId)
                        && !lessonId.matches("con|prn|aux|nul|com\\d|lpt\\d"))
                ? lessonId
                : withHash(lessonId, lessonId);
    }

    /** The name that format 1 gave to the work on a teacher's lesson or course, from its path. */
    public static String formatOneKey(String name, Path file) {
        return withHash(name, realPath(file).toString());
    }

    private static String withHash(String name, String identity) {
        String hash = UUID.nameUUIDFromBytes(identity.getBytes(UTF_8)).toString();
        return slug(name) + "-" + hash.substring(0, 8);
    }

    /** Small letters, digits and hyphens. */
    public static String slug(String name) {
        String safe =
                name.toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9]+", "-").replaceAll("^-|-$", "");
        return safe.isEmpty() ? "lesson" : safe.substring(0, Math.min(safe.length(), 60));
    }

    /**
     * What cannot be read comes back as {@link LessonEdits#NONE}, with a problem for the listeners.
     */
    public LessonEdits load(String key) {
        return load(lesson(key));
    }

    /** What is on the disk. Unlike {@link #load}, it does not count as seen by this window. */
    public LessonEdits saved(String key) {
        return load(file("lessons", key, new SavedFormat.OfEdits()));
    }

    public Settings settings() {
        return load(settings);
    }

    /** Takes everything that this window has done to the lesson, not only the latest change. */
    public void save(String key, LessonEdits edits) {
        save(lesson(key), edits);
    }

    public void save(Settings chosen) {
        save(settings, chosen);
    }

    /** Where the learner stopped reading a lesson. */
    public Bookmark bookmark(String key) {
        return load(place(key));
    }

    public void save(String key, Bookmark mark) {
        save(place(key), mark);
    }

    /** The names of the moments that were marked in any run, by where they are. */
    public Map<String, String> marks() {
        return load(marks);
    }

    /** Takes the marks that were loaded, with this window's changes to them. */
    public void saveMarks(Map<String, String> all) {
        save(marks, Map.copyOf(all));
    }

    /** The files that were opened last, the latest first. Those that are gone are left out. */
    public List<Path> recentFiles() {
        return RecentFilesFormat.present(load(recent));
    }

    public void noteRecent(Path file) {
        List<String> before = load(recent);
        List<String> after = RecentFilesFormat.withFirst(before, file);
        if (!after.equals(before)) {
            save(recent, after);
        }
    }

    /** A notebook's own file, wherever it is. It is saved with the rest, even once it is closed. */
    public NotebookFile notebook(Path file) {
        for (NotebookFile known : notebooks) {
            if (realPath(known.path()).equals(realPath(file))) {
                return known;
            }
        }
        NotebookFile fresh = new NotebookFile(file, folder, this::saveSoon, notices::add);
        notebooks.add(fresh);
        return fresh;
    }

    /** The saved games of one puzzle, the latest first. */
    public List<SavedGame> games(Kind kind) {
        return load(gamesFile(kind));
    }

    /** Takes the games that were loaded, with this window's changes to them. */
    public void saveGames(Kind kind, List<SavedGame> all) {
        save(gamesFile(kind), List.copyOf(all));
    }

    /**
     * The listener hears every change of status, on any thread, and must not block. It hears at
     * once of a problem that came up before it was added.
     */
    public synchronized void onStatus(Consumer<SaveStatus> listener) {
        listeners.add(listener);
        if (status instanceof SaveStatus.Problem) {
            listener.accept(status);
        }
    }

    /** Has the listeners told of something that happened to the learner's files. */
    public void tell(String notice) {
        report(new ArrayList<>(List.of(notice)));
    }

    /** Tries once more to write everything, and gives why any of it is still not on the disk. */
    public Optional<String> unsaved() {
        return write().stream().findFirst();
    }

    private List<String> write() {
        List<String> refusals = new ArrayList<>();
        for (SavedFile<?> file : files()) {
            try {
                file.write();
            } catch (IOException e) {
                refusals.add("Cannot save " + file.path() + ": " + FileFailures.cause(e) + ".");
            }
        }
        notebooks.forEach(file -> file.write().ifPresent(refusals::add));
        return refusals;
    }

    /** Returns when everything is written, or the listeners have heard why not. */
    public void flush() {
        List<String> problems = write();
        problems.replaceAll(it -> it + SaveStatus.Problem.RETRYING);
        boolean failed = !problems.isEmpty();
        synchronized (this) {
            boolean wasBusy = failing || status instanceof SaveStatus.Saving;
            failing = failed;
            if (failed) {
                schedule(RETRY_MILLIS);
            }
            if (!report(problems) && wasBusy) {
                announce(isWaiting() ? new SaveStatus.Saving() : new SaveStatus.Saved());
            }
        }
    }

    @Override
    public void close() {
        synchronized (this) {
            writer.shutdown();
        }
        flush();
    }

    private <T> T load(SavedFile<T> file) {
        T value = file.load();
        report(new ArrayList<>());
        return value;
    }

    private <T> void save(SavedFile<T> file, T value) {
        file.offer(value);
        saveSoon();
    }

    private void saveSoon() {
        synchronized (this) {
            if (!failing) {
                announce(new SaveStatus.Saving());
            }
            schedule(DELAY_MILLIS);
        }
        if (writer.isShutdown()) {
            flush();
        }
    }

    private synchronized void schedule(long millis) {
        if (!scheduled && !writer.isShutdown()) {
            scheduled = true;
            var _ = writer.schedule(this::writeInBackground, millis, MILLISECONDS);
        }
    }

    private void writeInBackground() {
        synchronized (this) {
            scheduled = false;
        }
        flush();
    }

    private boolean isWaiting() {
        return files().stream().anyMatch(SavedFile::isWaiting)
                || notebooks.stream().anyMatch(NotebookFile::isWaiting);
    }

    private synchronized boolean report(List<String> problems) {
        for (String notice = notices.poll(); notice != null; notice = notices.poll()) {
            problems.add(notice);
        }
        if (!problems.isEmpty()) {
            announce(new SaveStatus.Problem(String.join("\n", problems)));
        }
        return !problems.isEmpty();
    }

    private synchronized void announce(SaveStatus next) {
        if (!next.equals(status)) {
            status = next;
            List.copyOf(listeners).forEach(listener -> listener.accept(next));
        }
    }

    private List<SavedFile<?>> files() {
        List<SavedFile<?>> files = new ArrayList<>(lessons.values());
        files.addAll(games.values());
        files.addAll(places.values());
        files.add(settings);
        files.add(recent);
        files.add(marks);
        return files;
    }

    private SavedFile<List<SavedGame>> gamesFile(Kind kind) {
        String name = kind.name().toLowerCase(Locale.ROOT);
        return games.computeIfAbsent(kind, _ -> file("games", name, new GamesFormat(kind)));
    }

    private SavedFile<Bookmark> place(String key) {
        return places.computeIfAbsent(key, _ -> file("places", key, new BookmarkFormat()));
    }

    private SavedFile<LessonEdits> lesson(String key) {
        return lessons.computeIfAbsent(key, _ -> file("lessons", key, new SavedFormat.OfEdits()));
    }

    private <T> SavedFile<T> file(String kind, String key, SavedFormat<T> format) {
        if (!key.matches("([\\w-]+/)?[\\w-]+")) {
            throw new IllegalArgumentException("Not a key from Workspace.key: " + key);
        }
        int slash = key.indexOf('/');
        Path top = slash < 0 ? folder : folder.resolve("courses").resolve(key.substring(0, slash));
        return new SavedFile<>(top.resolve(kind), key.substring(slash + 1), format, notices::add);
    }

    private static Path realPath(Path file) {
        try {
            return file.toRealPath();
        } catch (IOException _) {
            return file.toAbsolutePath().normalize();
        }
    }
}
