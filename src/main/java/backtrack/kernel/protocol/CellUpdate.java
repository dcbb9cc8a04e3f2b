package backtrack.kernel.protocol;

import java.io.Serializable;
import java.util.List;

/** What a worker tells of a cell while it runs, or later, when its handlers do. */
public sealed interface CellUpdate extends WorkerReply, Serializable {
    String cell();

    record Printed(String cell, String text, boolean error) implements CellUpdate {}

    /** How many bytes of output were past the limit, in all. */
    record Overflowed(String cell, long bytes) implements CellUpdate {}

    record Shown(String cell, BoardData picture) implements CellUpdate {}

    /** A node went into the worker's window, which is off screen if there is no display. */
    record WindowOpened(String cell, boolean onScreen) implements CellUpdate {}

    /** The window that a cell opened off screen, as the cell left it. */
    record WindowShown(String cell, WindowSnapshot snapshot) implements CellUpdate {}

    record InputWanted(String cell) implements CellUpdate {}

    /** The answer to that, which the client adds to the output as a terminal would. */
    record Typed(String cell, String line) implements CellUpdate {}

    /** An exception that nothing caught, in a handler or on another thread. */
    record Failed(String cell, CellProblem problem) implements CellUpdate {}

    /**
     * JavaFX events went through the learner's nodes.
     *
     * @param passedOver how many more came too fast to be told of
     */
    record Dispatched(String cell, List<EventPath> paths, int passedOver) implements CellUpdate {}

    /** One run of a handler was recorded. The receiver must delete the file. */
    record Handled(String cell, String recording) implements CellUpdate {}
}
