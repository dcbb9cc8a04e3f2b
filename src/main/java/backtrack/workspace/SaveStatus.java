package backtrack.workspace;

/** Whether the learner's work is on the disk. */
public sealed interface SaveStatus {
    record Saving() implements SaveStatus {}

    record Saved() implements SaveStatus {}

    /** Something that the learner should know, in words meant for them. */
    record Problem(String message) implements SaveStatus {}
}
