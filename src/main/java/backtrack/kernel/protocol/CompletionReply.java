package backtrack.kernel.protocol;

import java.util.List;

/**
 * Completions or signatures for a place in a cell.
 *
 * @param anchor where the text that a completion replaces begins
 */
public record CompletionReply(int anchor, List<String> items) implements WorkerReply {}
