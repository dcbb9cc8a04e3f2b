package backtrack.kernel.protocol;

import org.jspecify.annotations.Nullable;

import java.io.Serializable;
import java.util.List;
import java.util.Map;

/** What the client asks of a worker. */
public sealed interface WorkerRequest extends Serializable {
    record Run(CellJob job) implements WorkerRequest {}

    /** A line for {@code System.in} with its line break, or "" for the end of input. */
    record Input(String line) implements WorkerRequest {}

    /** What the learner calls each cell, by its id. Adding a cell renumbers those below. */
    record Names(Map<String, String> cells) implements WorkerRequest {}

    /** The screen that a class is watching, where cells' windows are to open, magnified. */
    record Projector(double x, double y, double width, double height) implements WorkerRequest {}

    /** Forget every cell. */
    record Reset() implements WorkerRequest {}

    /**
     * Warm up the compiler and the recorder while there is nothing to do.
     *
     * @param likely the code that is likely to come first. It is compiled, and never run.
     */
    record WarmUp(String likely) implements WorkerRequest {}

    /**
     * Run an exercise's tests.
     *
     * @param skip the ids of those to leave out
     * @param millis how long each may take
     * @param focus what to look into, or null for a plain run
     * @param ready what need not be compiled again, or null
     * @param shares whether to send back what it compiles
     */
    record Test(
            AnswerWithTests suite,
            List<String> skip,
            long millis,
            @Nullable Focus focus,
            CompiledTests.@Nullable Classes ready,
            boolean shares)
            implements WorkerRequest {}

    /** What a second run of some tests is for. */
    sealed interface Focus extends Serializable {}

    /** To reset the answer's static fields before each example. */
    record ResetStatics() implements Focus {}

    /** To write each test's last call into the answer as Java, as far as the first that fails. */
    record WriteCall() implements Focus {}

    /**
     * To record one call that a test makes into the learner's code.
     *
     * @param call which of that test's calls, from 1, or 0 if the test marks none
     * @param mayNotEnd whether to stop it where its recording does
     * @param notesReads whether to note the cells that it reads
     */
    record RecordCall(String test, int call, String file, boolean mayNotEnd, boolean notesReads)
            implements Focus {}

    record Advise(boolean signatures, List<String> above, String text, int caret)
            implements WorkerRequest {}
}
