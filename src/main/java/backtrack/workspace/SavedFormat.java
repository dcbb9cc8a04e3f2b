package backtrack.workspace;

import backtrack.platform.JsonObject;
import backtrack.workspace.JsonFields.DamageException;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeMap;

/** How one kind of value is kept in a file, and how two windows' versions of it combine. */
interface SavedFormat<T> {
    int VERSION = 1;

    T empty();

    T read(JsonFields json) throws DamageException;

    JsonObject write(T value);

    T merge(T base, T mine, T theirs);

    record OfProgress() implements SavedFormat<ExerciseProgress> {
        @Override
        public ExerciseProgress empty() {
            return ExerciseProgress.NONE;
        }

        @Override
        public ExerciseProgress read(JsonFields json) throws DamageException {
            return new ExerciseProgress(
                    json.byName("passed", String.class), json.byName("hints", Integer.class));
        }

        @Override
        public JsonObject write(ExerciseProgress progress) {
            return new JsonObject()
                    .with("passed", new TreeMap<>(progress.passed()))
                    .with("hints", new TreeMap<>(progress.hints()));
        }

        @Override
        public ExerciseProgress merge(
                ExerciseProgress base, ExerciseProgress mine, ExerciseProgress theirs) {
            return new ExerciseProgress(
                    EditMerge.byKey(base.passed(), mine.passed(), theirs.passed(), (_, _) -> {}),
                    EditMerge.byKey(base.hints(), mine.hints(), theirs.hints(), (_, _) -> {}));
        }
    }

    record OfEdits() implements SavedFormat<LessonEdits> {
        @Override
        public LessonEdits empty() {
            return LessonEdits.NONE;
        }

        @Override
        public LessonEdits read(JsonFields json) throws DamageException {
            List<LessonEdits.Scratch> scratch = new ArrayList<>();
            Set<String> ids = new HashSet<>();
            for (JsonFields cell : json.objects("scratch")) {
                String id = cell.require("id", String.class);
                if (!ids.add(id)) {
                    throw new DamageException("two scratch cells have the id \"" + id + "\"");
                }
                scratch.add(
                        new LessonEdits.Scratch(
                                id,
                                cell.get("after", String.class, ""),
                                cell.require("source", String.class)));
            }
            return new LessonEdits(
                    json.byName("sources", String.class),
                    scratch,
                    json.texts("ran"),
                    new LessonResults(
                            json.byName("passed", String.class),
                            json.byName("guesses", String.class),
                            json.byName("hints", Integer.class),
                            json.texts("answersSeen")));
        }

        @Override
        public JsonObject write(LessonEdits edits) {
            JsonObject json =
                    new JsonObject()
                            .with("sources", new TreeMap<>(edits.sources()))
                            .with("scratch", edits.scratch().stream().map(OfEdits::fields).toList())
                            .with("ran", edits.ran().stream().sorted().toList());
            return edits.results().equals(LessonResults.NONE)
                    ? json
                    : json.with("passed", new TreeMap<>(edits.results().passed()))
                            .with("guesses", new TreeMap<>(edits.results().guesses()))
                            .with("hints", new TreeMap<>(edits.results().hints()))
                            .with(
                                    "answersSeen",
                                    edits.results().answersSeen().stream().sorted().toList());
        }

        private static JsonObject fields(LessonEdits.Scratch cell) {
            return new JsonObject()
                    .with("id", cell.id())
                    .with("after", cell.after())
                    .with("source", cell.source());
        }

        @Override
        public LessonEdits merge(LessonEdits base, LessonEdits mine, LessonEdits theirs) {
            return EditMerge.of(base, mine, theirs);
        }
    }

    record OfSettings() implements SavedFormat<Settings> {
        @Override
        public Settings empty() {
            return Settings.DEFAULT;
        }

        @Override
        public Settings read(JsonFields json) throws DamageException {
            return new Settings(
                    json.get("dark", Boolean.class, empty().dark()),
                    json.get("reducedMotion", Boolean.class, empty().reducedMotion()),
                    json.get("regionLetters", Boolean.class, empty().regionLetters()),
                    json.get("lastLesson", String.class, empty().lastLesson()),
                    json.get("textPercent", Number.class, 100).intValue());
        }

        @Override
        public JsonObject write(Settings settings) {
            return new JsonObject()
                    .with("dark", settings.dark())
                    .with("reducedMotion", settings.reducedMotion())
                    .with("regionLetters", settings.regionLetters())
                    .with("lastLesson", settings.lastLesson())
                    .with("textPercent", settings.textPercent());
        }

        @Override
        public Settings merge(Settings base, Settings mine, Settings theirs) {
            return new Settings(
                    (mine.dark() == base.dark() ? theirs : mine).dark(),
                    (mine.reducedMotion() == base.reducedMotion() ? theirs : mine).reducedMotion(),
                    (mine.regionLetters() == base.regionLetters() ? theirs : mine).regionLetters(),
                    (mine.lastLesson().equals(base.lastLesson()) ? theirs : mine).lastLesson(),
                    (mine.textPercent() == base.textPercent() ? theirs : mine).textPercent());
        }
    }
}
