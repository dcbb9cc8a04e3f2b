package backtrack.run.calls;

import java.util.Optional;

/**
 * How much a run recursed. A figure is empty if the index's limit kept it from being known.
 *
 * @param calls how many calls there were of methods that recurse
 * @param depth the most of those on one stack at once
 * @param repeated how many of those had the method and argument values of an earlier one
 */
public record CallCounts(int calls, Optional<Integer> depth, Optional<Integer> repeated) {}
