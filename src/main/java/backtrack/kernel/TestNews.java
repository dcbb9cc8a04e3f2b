package backtrack.kernel;

import java.util.List;

/** What a worker tells of tests as they run, so that its death loses only the one in progress. */
sealed interface TestNews extends Reply {
    /** What it has compiled, if it was asked. */
    record Compiled(Precompiled.Classes classes) implements TestNews {}

    /** The answer does not compile, or does not fit the tests. */
    record Rejected(List<Problem> problems, List<String> helpers) implements TestNews {}

    /** The names of the helpers that were compiled with the answer. */
    record Needs(List<String> helpers) implements TestNews {}

    /** The tests that will run, in order. */
    record Planned(List<TestResult> tests) implements TestNews {}

    /** The running test has failed, but may not end. This stands if the worker does. */
    record Stuck(TestResult.Fault fault) implements TestNews {}

    record Ended(TestResult result) implements TestNews {}

    record Found(List<Clue> clues) implements TestNews {}
}
