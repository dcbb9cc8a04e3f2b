package backtrack.lesson;

import java.util.Collection;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Where a lesson is read. Each is also a role, for words that belong only there. */
public enum Medium {
    /** The notebook, a presentation and the terminal. */
    WINDOW,
    SITE,
    PAPER;

    static Set<Medium> among(Collection<String> roles) {
        return Stream.of(values())
                .filter(medium -> roles.contains(medium.name().toLowerCase(Locale.ROOT)))
                .collect(Collectors.toUnmodifiableSet());
    }
}
