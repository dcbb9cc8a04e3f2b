package backtrack.exercise;

/** An exercise's files cannot be used. The message has the file, the line and the cause. */
public final class ExerciseException extends RuntimeException {
    ExerciseException(String message) {
        super(message);
    }
}
