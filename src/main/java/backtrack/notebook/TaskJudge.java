package backtrack.notebook;

import java.util.concurrent.CompletableFuture;

/** Checks a notebook's tasks. It is an interface because the checker lies above this package. */
public interface TaskJudge {
    /**
     * Starts to check the text with which a task's cell is about to run.
     *
     * @return whether it passes. It is cancelled if the check could not tell.
     */
    CompletableFuture<Boolean> check(NotebookCell cell, String source);
}
