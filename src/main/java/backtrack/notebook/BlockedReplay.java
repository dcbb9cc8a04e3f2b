package backtrack.notebook;

import backtrack.kernel.protocol.Effect;

/**
 * A cell above whose replay came to an effect. The user chooses between running that cell and
 * {@link Notebook#leaveOutEffects}.
 */
public record BlockedReplay(NotebookCell cell, Effect effect) {}
