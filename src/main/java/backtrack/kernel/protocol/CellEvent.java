package backtrack.kernel.protocol;

import java.io.Serializable;
import java.util.List;

/** What a worker tells of a cell while it runs, or later, when its handlers do. */
public sealed interface CellEvent extends WorkerReply, Serializable {
    String cell();

    record Printed(String cell, String text, boolean error) implements CellEvent {}

    /** How many bytes of output were past the limit, in all. */
    record Overflowed(String cell, long bytes) implements CellEvent {}

    record Shown(String cell, BoardData picture) implements CellEvent {}

    /** A node went into the worker's window, which is off screen if there is no display. */
    record WindowOpened(String cell, boolean onScreen) implements CellEvent {}

    /** The window that a cell opened off screen, as the cell left it. */
    record Portrayed(String cell, WindowSnapshot snapshot) implements CellEvent {}

    record InputWanted(String cell) implements CellEvent {}

    /** The answer to that, which the client adds to the output as a terminal would. */
    record Typed(String cell, String line) implements CellEvent {}

    /** An exception that nothing caught, in a handler or on another thread. */
    record Failed(String cell, CellProblem problem) implements CellEvent {}

    /**
     * JavaFX events went through the learner's nodes.
     *
     * @param passedOver how many more came too fast to be told of
     */
    record Dispatched(String cell, List<EventPath> paths, int passedOver) implements CellEvent {}

    /** One run of a handler was recorded. The receiver must delete the file. */
    record Handled(String cell, String recording) implements CellEvent {}
}
