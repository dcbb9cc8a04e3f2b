package backtrack.cli;

/** The three ways in which a command ends. */
final class ExitStatus {
    static final int DONE = 0;

    /** The command did its work, and the answer is no: a test failed, or there is no solution. */
    static final int NO = 1;

    /** Also for a file that could not be written. */
    static final int BAD_INPUT = 2;

    private ExitStatus() {}
}
