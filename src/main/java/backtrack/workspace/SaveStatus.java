package backtrack.workspace;

/** Whether the learner's work is on the disk. */
public sealed interface SaveStatus {
    record Saving() implements SaveStatus {}

    record Saved() implements SaveStatus {}

    /** Something that the learner should know, in words meant for them. */
    record Problem(String message) implements SaveStatus {
        static final String RETRYING = " Keep backtrack open, and it will keep trying.";

        /** Whether it says only that a save failed, and so stops being true when one succeeds. */
        public boolean endsWithASave() {
            return message.lines().allMatch(line -> line.endsWith(RETRYING));
        }
    }
}
