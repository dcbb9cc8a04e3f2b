package backtrack.workspace;

/** The learner's choices. {@code lastLesson} is empty until a lesson has been opened. */
public record Settings(
        boolean dark, boolean reducedMotion, boolean regionLetters, String lastLesson) {
    public static final Settings DEFAULT = new Settings(false, false, true, "");
}
