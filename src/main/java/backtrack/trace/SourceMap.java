package backtrack.trace;

import org.jspecify.annotations.Nullable;

/** Says where in the learner's text a line of a class file came from. */
@FunctionalInterface
public interface SourceMap {
    /** A line of a source, counted from 1. */
    record Line(Symbol.Source source, int number) {}

    /** Null for a line that the learner did not write, such as JShell's wrapping. */
    @Nullable Line locate(int classFileLine);
}
