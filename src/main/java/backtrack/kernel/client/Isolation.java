package backtrack.kernel.client;

import java.util.Optional;

/** How far an answer under test is kept from the person who runs it. */
public enum Isolation {
    /** It is their own, and runs with their rights. */
    NONE,

    /** It starts in a throwaway folder, but has their rights. */
    OWN_FOLDER,

    /** It runs in bubblewrap. */
    SANDBOXED;

    /** A clause that says what is wrong, and a sentence that says how to mend it. */
    public record Obstacle(String why, String fix) {}

    /** Why this computer cannot give it, if it cannot. Finding out starts a JVM. */
    public Optional<Obstacle> obstacle() {
        return this == SANDBOXED ? Sandbox.obstacle() : Optional.empty();
    }
}
