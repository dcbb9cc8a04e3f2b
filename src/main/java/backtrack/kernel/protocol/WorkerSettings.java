package backtrack.kernel.protocol;

/** The limits, arguments and exit status that a worker and its client must agree on. */
public final class WorkerSettings {
    public static final int HEAP_MEGABYTES = 512;

    /** The most that a cell or a test may print. */
    public static final int OUTPUT_BYTES = 1 << 20;

    /** In place of a secret: run the warm-up programs and end, for the JDK to learn from. */
    public static final String TRAINING = "training";

    /** In place of a secret: it is the first line of input, where no answer can look it up. */
    public static final String SECRET_FOLLOWS = "-";

    /** The exit status after tests have left no memory, as for the JVM's own option. */
    public static final int MEMORY_FULL = 3;

    /** The variable that names the folder for recordings. */
    public static final String SCRATCH_VARIABLE = "BACKTRACK_SCRATCH";

    private WorkerSettings() {}
}
