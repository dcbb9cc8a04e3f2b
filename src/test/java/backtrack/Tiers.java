package backtrack;

import java.util.HashSet;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Which tests {@code mvn verify} runs, and which are left to {@code mvn verify -Prelease}. A test
 * with neither tag is in the quick tier.
 */
public final class Tiers {
    /** The tag of a test that is too slow for the quick tier. */
    public static final String RELEASE = "release";

    /** The tag of a test that runs in both tiers, each time on its {@link #share} of the cases. */
    public static final String BOTH = "both";

    private Tiers() {}

    /** The quick tier gets the first case of each kind, and the release tier all the others. */
    public static <T> Stream<T> share(Stream<T> cases, Function<T, ?> kind) {
        return share(cases, kind, RELEASE.equals(System.getProperty("tier")));
    }

    static <T> Stream<T> share(Stream<T> cases, Function<T, ?> kind, boolean release) {
        Set<Object> seen = new HashSet<>();
        return cases.sequential().filter(it -> seen.add(kind.apply(it)) != release);
    }
}
