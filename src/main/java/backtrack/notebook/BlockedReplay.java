package backtrack.notebook;

import backtrack.kernel.protocol.SideEffect;

/**
 * A cell above whose replay came to an effect. The user chooses between running that cell and
 * {@link Notebook#leaveOutEffects}.
 */
public record BlockedReplay(NotebookCell cell, SideEffect effect) {}
