package backtrack.exercise;

/** What an {@link AnswerChecker} can check an answer to. */
public sealed interface CheckSubject permits Exercise, HiddenTests, TaskChecks {
    /** What messages call it. */
    String id();
}
