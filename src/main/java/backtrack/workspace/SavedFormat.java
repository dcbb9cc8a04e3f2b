package backtrack.workspace;

import backtrack.workspace.JsonFields.DamageException;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** How one kind of value is kept in a file, and how two windows' versions of it combine. */
interface SavedFormat<T> {
    int VERSION = 1;

    T empty();

    T read(JsonFields json) throws DamageException;

    void write(T value, Map<String, Object> fields);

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
        public void write(ExerciseProgress progress, Map<String, Object> fields) {
            fields.put("passed", new TreeMap<>(progress.passed()));
            fields.put("hints", new TreeMap<>(progress.hints()));
        }

        @Override
        public ExerciseProgress merge(
                ExerciseProgress base, ExerciseProgress mine, ExerciseProgress theirs) {
            return theirs.withChanges(base, mine);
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
                    json.byName("sources", String.class), scratch, json.texts("ran"));
        }

        @Override
        public void write(LessonEdits edits, Map<String, Object> fields) {
            List<Object> scratch = new ArrayList<>();
            for (LessonEdits.Scratch cell : edits.scratch()) {
                Map<String, String> entry = new LinkedHashMap<>();
                entry.put("id", cell.id());
                entry.put("after", cell.after());
                entry.put("source", cell.source());
                scratch.add(entry);
            }
            fields.put("sources", new TreeMap<>(edits.sources()));
            fields.put("scratch", scratch);
            fields.put("ran", edits.ran().stream().sorted().toList());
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
                    json.get("lastLesson", String.class, empty().lastLesson()));
        }

        @Override
        public void write(Settings settings, Map<String, Object> fields) {
            fields.put("dark", settings.dark());
            fields.put("reducedMotion", settings.reducedMotion());
            fields.put("regionLetters", settings.regionLetters());
            fields.put("lastLesson", settings.lastLesson());
        }

        @Override
        public Settings merge(Settings base, Settings mine, Settings theirs) {
            return EditMerge.of(base, mine, theirs);
        }
    }
}
