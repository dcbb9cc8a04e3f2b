package backtrack.exercise;

import backtrack.kernel.protocol.AnswerWithTests;

import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * An answer that is open in the kit's editor, while its file may be open in another editor too.
 * Neither's text is ever lost. Typing never waits for the disk.
 */
public final class AnswerInEditor {
    private final LearnerExercises work;
    private final Exercise exercise;
    private volatile String text;
    private volatile String onDisk;

    /** Reads the learner's copy, which {@link LearnerExercises#prepare} has made. */
    public AnswerInEditor(LearnerExercises work, Exercise exercise) {
        this.work = work;
        this.exercise = exercise;
        onDisk =
                work.file(exercise).toFile().exists()
                        ? work.read(exercise)
                        : Exercise.read(exercise.starter());
        text = onDisk;
    }

    public Exercise exercise() {
        return exercise;
    }

    public String text() {
        return text;
    }

    /** As they are on the disk now. */
    public List<AnswerWithTests.Source> helpers() {
        return AnswerSiblingFiles.beside(work.file(exercise));
    }

    public void edit(String typed) {
        text = typed;
    }

    public boolean isSaved() {
        return text.equals(onDisk);
    }

    /**
     * Writes what has been typed, and gives the backup of another editor's text if one was needed.
     *
     * @throws UncheckedIOException with a message for the learner, if the disk refuses
     */
    public synchronized Optional<Path> save() {
        String typed = text;
        if (typed.equals(onDisk)) {
            return Optional.empty();
        }
        Optional<Path> backup = work.save(exercise, typed, onDisk);
        onDisk = typed;
        return backup;
    }

    /** The file's text, if another editor has changed it. */
    public synchronized Optional<String> changedElsewhere() {
        return Optional.of(work.read(exercise)).filter(now -> !now.equals(onDisk));
    }

    /** Takes on what another editor saved, unless there is typing here that it would replace. */
    public boolean adopt(String saved) {
        boolean free = isSaved();
        if (free) {
            onDisk = saved;
            text = saved;
        }
        return free;
    }
}
