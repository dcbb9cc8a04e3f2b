package backtrack.workspace;

import backtrack.platform.OutputException;
import backtrack.puzzle.PuzzleText.Kind;
import backtrack.workspace.JsonFields.DamageException;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BinaryOperator;
import java.util.function.Predicate;

/** Checks and merges the lessons, games and progress that come from another workspace. */
public final class ImportedWorkMerge {
    private ImportedWorkMerge() {}

    private static Optional<SavedFormat<?>> formatOf(WorkFile file) {
        if (file.is("progress.json")) {
            return Optional.of(new SavedFormat.OfProgress());
        } else if (file.is("lessons/" + file.name())) {
            return Optional.of(new SavedFormat.OfEdits());
        }
        return Arrays.stream(Kind.values())
                .filter(kind -> file.is("games/" + kind.name().toLowerCase(Locale.ROOT) + ".json"))
                .findFirst()
                .map(GamesFormat::new);
    }

    public static boolean canMerge(WorkFile file) {
        return formatOf(file).isPresent();
    }

    static Optional<String> damage(WorkFile file) {
        Optional<SavedFormat<?>> format = formatOf(file);
        try {
            if (format.isPresent()) {
                var _ = read(format.get(), file.bytes());
            }
            return Optional.empty();
        } catch (DamageException e) {
            return Optional.of(String.valueOf(e.getMessage()));
        }
    }

    /** Empty if the file is damaged. */
    public static Optional<LessonEdits> edits(WorkFile file) {
        try {
            return Optional.of(read(new SavedFormat.OfEdits(), file.bytes()));
        } catch (DamageException _) {
            return Optional.empty();
        }
    }

    private static <T> T read(SavedFormat<T> format, byte[] bytes) throws DamageException {
        JsonFields json = JsonFields.parse(bytes);
        if (json.isFromNewerKit()) {
            throw new DamageException("it is from a newer backtrack");
        }
        return format.read(json);
    }

    /**
     * Merges one into a file that is there, and gives whether that changed it.
     *
     * @param wins whether the incoming value stays where the two differ. It is asked with an
     *     exercise's id for a pass, and with "" for the cells of a lesson.
     * @throws OutputException if the disk refuses, or either is damaged
     */
    public static boolean mergeInto(
            Path file,
            WorkFile incoming,
            Predicate<String> wins,
            AnswerVersions seenHere,
            AnswerVersions seenThere) {
        return switch (formatOf(incoming).orElseThrow()) {
            case SavedFormat.OfProgress progress ->
                    change(
                            file,
                            incoming,
                            progress,
                            (here, brought) -> merged(here, brought, wins));
            case SavedFormat.OfEdits edits ->
                    merge(
                            file,
                            incoming,
                            edits,
                            wins.test(""),
                            new EarlierCellTexts(incoming, seenHere, seenThere)::of);
            case SavedFormat<?> games -> merge(file, incoming, games, wins.test(""));
        };
    }

    private static <T> boolean merge(
            Path file, WorkFile incoming, SavedFormat<T> format, boolean wins) {
        return merge(file, incoming, format, wins, (_, _) -> format.empty());
    }

    /** The base gives what the two sides are known to have started from. */
    private static <T> boolean merge(
            Path file,
            WorkFile incoming,
            SavedFormat<T> format,
            boolean wins,
            BinaryOperator<T> base) {
        return change(
                file,
                incoming,
                format,
                (here, brought) ->
                        format.merge(
                                base.apply(here, brought),
                                wins ? brought : here,
                                wins ? here : brought));
    }

    private static ExerciseProgress merged(
            ExerciseProgress here, ExerciseProgress brought, Predicate<String> wins) {
        Map<String, String> passed = new HashMap<>(here.passed());
        brought.passed()
                .forEach(
                        (id, digest) ->
                                passed.merge(id, digest, (old, _) -> wins.test(id) ? digest : old));
        Map<String, Integer> hints = new HashMap<>(here.hints());
        brought.hints().forEach((id, count) -> hints.merge(id, count, Math::max));
        return new ExerciseProgress(passed, hints);
    }

    /** The file keeps the later of the two times, so the next merge can tell which is newer. */
    private static <T> boolean change(
            Path file, WorkFile incoming, SavedFormat<T> format, BinaryOperator<T> merge) {
        AtomicBoolean changed = new AtomicBoolean();
        try {
            SafeFileAccess.locked(
                    file.resolveSibling(""),
                    () -> {
                        try {
                            FileTime time = Files.getLastModifiedTime(file);
                            T here = read(format, Files.readAllBytes(file));
                            T both = merge.apply(here, read(format, incoming.bytes()));
                            if (!both.equals(here)) {
                                SafeFileAccess.replace(file, JsonFields.bytes(format.write(both)));
                                Files.setLastModifiedTime(
                                        file, Collections.max(List.of(time, incoming.modified())));
                                changed.set(true);
                            }
                        } catch (DamageException e) {
                            throw new IOException(e.getMessage(), e);
                        }
                    });
        } catch (IOException e) {
            throw new OutputException(file, e);
        }
        return changed.get();
    }
}
