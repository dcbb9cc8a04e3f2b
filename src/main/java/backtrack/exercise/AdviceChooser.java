package backtrack.exercise;

import backtrack.exercise.CheckVerdict.Advice;
import backtrack.kernel.protocol.TestResult.Cause;
import backtrack.kernel.protocol.TestResult.Fault;
import backtrack.search.SearchAnalysis;
import backtrack.search.findings.Finding;
import backtrack.search.findings.Finding.Name;
import backtrack.search.misuse.FailedCall;
import backtrack.search.misuse.Misuses;
import backtrack.search.misuse.ValueOrigin;

import org.jspecify.annotations.Nullable;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Picks, of all that was found in a failed call, what explains the failure. */
final class AdviceChooser {
    /** A search's own account of these, such as of saving a live board, says more. */
    private static final Set<Name> LESS_THAN_A_SEARCH =
            Set.of(
                    Name.SHALLOW_COPY,
                    Name.ASSIGNS_PARAMETER,
                    Name.NOT_REDRAWN,
                    Name.RETURNS_IN_LOOP,
                    Name.UNSEEDED_CHANCE);

    private AdviceChooser() {}

    /**
     * The root cause is first. A misuse causes what then goes wrong in a search, so it comes alone.
     */
    static List<Advice> choose(
            Fault fault,
            SearchAnalysis analysis,
            @Nullable FailedCall failure,
            Map<String, String> elsewhere) {
        List<Finding> ofSearch = ofSearch(fault, analysis);
        List<Finding> misuses =
                failure == null ? List.of() : Misuses.behind(failure, analysis.recording());
        for (Finding misuse : misuses) {
            if (ofSearch.isEmpty() || !isToldBetter(misuse, ofSearch.getFirst())) {
                return List.of(advice(misuse, elsewhere));
            }
        }
        if (ofSearch.isEmpty() && analysis.failure().isEmpty() && failure != null) {
            return closerLook(fault, failure, analysis, elsewhere).stream().toList();
        }
        return analysis.failure()
                .map(why -> List.of(new Advice("not-checked", why)))
                .orElse(ofSearch.stream().map(it -> advice(it, elsewhere)).toList());
    }

    /** With no mistake to name, how the result differs, and which line made it so. */
    private static Optional<Advice> closerLook(
            Fault fault,
            FailedCall failure,
            SearchAnalysis analysis,
            Map<String, String> elsewhere) {
        String words = failure.difference().words();
        // A search changes its board so often that the last change says little.
        boolean searches = fault.call() != null && fault.call().isSearch();
        Optional<Finding> origin =
                searches ? Optional.empty() : ValueOrigin.of(failure, analysis.recording());
        return origin.map(
                        it ->
                                advice(
                                        it.withSentence((it.sentence() + " " + words).strip()),
                                        elsewhere))
                .or(
                        () ->
                                Optional.of(new Advice(Name.CLOSER_LOOK.toString(), words))
                                        .filter(_ -> !words.isEmpty()));
    }

    private static boolean isToldBetter(Finding misuse, Finding ofSearch) {
        if (misuse.name() == Name.MISSING_RETURN) {
            // A search for all solutions may drop results on purpose. One that goes on past a given
            // cell does not.
            return ofSearch.name() == Name.IGNORED_RESULT
                    || (ofSearch.isMistake() && ofSearch.name() != Name.OVERWRITES_GIVEN);
        }
        return LESS_THAN_A_SEARCH.contains(misuse.name());
    }

    /** The mistakes, or else the first observation if the test says that the call is a search. */
    private static List<Finding> ofSearch(Fault fault, SearchAnalysis analysis) {
        boolean endless = fault.cause() == Cause.ENDLESS || fault.cause() == Cause.OUTPUT;
        List<Finding> found =
                analysis.findingsFound().stream()
                        .filter(it -> !Misuses.NAMES.contains(it.name()))
                        // A long call that did end is cut short only when it is recorded.
                        .filter(it -> endless || it.name() != Name.STOPPED)
                        .toList();
        List<Finding> mistakes = found.stream().filter(Finding::isMistake).toList();
        boolean searches = fault.call() != null && fault.call().isSearch();
        return mistakes.isEmpty() && (searches || endless)
                ? found.stream().limit(1).toList()
                : mistakes;
    }

    private static Advice advice(Finding finding, Map<String, String> elsewhere) {
        String file = finding.line().source();
        String other = elsewhere.get(file);
        return new Advice(
                finding.name().toString(),
                other != null ? 0 : finding.line().number(),
                Optional.of(finding),
                (other != null ? "In " + other + ": " : "") + finding.sentence());
    }
}
