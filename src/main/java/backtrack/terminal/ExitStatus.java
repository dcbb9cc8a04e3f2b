package backtrack.terminal;

/** The three ways in which a command ends. */
public final class ExitStatus {
    public static final int DONE = 0;

    /** The command did its work, and the answer is no: a test failed, or there is no solution. */
    public static final int NO = 1;

    /** Also for a file that could not be written. */
    public static final int BAD_INPUT = 2;

    private ExitStatus() {}
}
