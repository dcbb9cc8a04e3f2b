package backtrack.kernel;

/** The limits, arguments and exit status that a worker and its client must agree on. */
public final class WorkerSettings {
    public static final int HEAP_MEGABYTES = 512;

    /** The most that a cell or a test may print. */
    static final int OUTPUT_BYTES = 1 << 20;

    /** In place of a secret: rehearse and end, for the JDK to learn from. */
    static final String TRAINING = "training";

    /** In place of a secret: it is the first line of input, where no answer can look it up. */
    static final String SECRET_FOLLOWS = "-";

    /** The exit status after tests have left no memory, as for the JVM's own option. */
    static final int MEMORY_FULL = 3;

    private WorkerSettings() {}
}
