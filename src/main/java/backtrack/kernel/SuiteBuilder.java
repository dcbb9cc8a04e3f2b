package backtrack.kernel;

import org.jspecify.annotations.Nullable;

import java.io.File;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

import javax.tools.Diagnostic;
import javax.tools.JavaFileObject;

/**
 * Compiles suites. Most saves change only the bodies of methods, so the tests are compiled again
 * only when the answer's outline changes, and their support only once.
 */
final class SuiteBuilder {
    /** A suite's classes, by name. The support's are loaded already. */
    record Built(Map<String, byte[]> answer, Precompiled.Classes rest, ClassLoader support) {}

    /** The suite does not compile. */
    static final class Rejected extends Exception {
        final transient List<Problem> problems;

        Rejected(List<Problem> problems) {
            this.problems = problems;
        }
    }

    private record Support(Map<String, byte[]> classes, ClassLoader loader) {
        Support(Map<String, byte[]> classes) {
            this(
                    Map.copyOf(classes),
                    new MemoryLoader(SuiteBuilder.class.getClassLoader(), classes));
        }
    }

    private final Javac forAnswers = new Javac(Launch.javaFx());
    private final Javac forTests = new Javac(Launch.javaFx() + File.pathSeparator + Launch.jUnit());
    private final Map<List<Suite.Source>, Support> supports = new HashMap<>();
    private Suite.@Nullable Source lastAnswer;
    private Map<String, byte[]> answer = Map.of();
    private List<Object> testsMadeFrom = List.of();
    private Map<String, byte[]> tests = Map.of();

    Built build(Suite suite, Precompiled.@Nullable Classes ready) throws Rejected {
        if (!suite.answer().equals(lastAnswer)) {
            Javac.Result result = forAnswers.compile(List.of(suite.answer()), Map.of());
            if (!result.succeeded()) {
                throw new Rejected(SourceFile.errors(suite.answer().text(), result.diagnostics()));
            }
            answer = result.classes();
            lastAnswer = suite.answer();
        }
        if (ready != null) {
            supports.computeIfAbsent(suite.support(), _ -> new Support(ready.support()));
        }
        Support support = support(suite.support());
        List<String> outline = Outline.of(answer, suite.tests().text());
        if (ready != null && ready.outline().equals(outline)) {
            return new Built(answer, ready, support.loader());
        }
        List<Object> inputs = List.of(suite.tests(), suite.support(), outline);
        if (!inputs.equals(testsMadeFrom)) {
            Map<String, byte[]> visible = new HashMap<>(answer);
            visible.putAll(support.classes());
            Javac.Result result = forTests.compile(List.of(suite.tests()), visible);
            if (!result.succeeded()) {
                throw new Rejected(List.of(misfit(suite, result)));
            }
            tests = Map.copyOf(result.classes());
            testsMadeFrom = inputs;
        }
        return new Built(
                answer,
                new Precompiled.Classes(support.classes(), tests, outline),
                support.loader());
    }

    private Support support(List<Suite.Source> sources) throws Rejected {
        Support support = supports.get(sources);
        if (support == null) {
            Javac.Result result = forTests.compile(sources, Map.of());
            if (!result.succeeded()) {
                throw new Rejected(
                        List.of(
                                Problem.of(
                                        "The tests' support does not compile. " + first(result),
                                        "The fault is in the exercise, not in your answer.")));
            }
            support = new Support(result.classes());
            supports.put(sources, support);
        }
        return support;
    }

    private Problem misfit(Suite suite, Javac.Result result) {
        String name = suite.answer().className();
        if (!answer.containsKey(name)) {
            return Problem.of(
                    "The tests cannot find the class `" + name + "`.",
                    "Keep the name that the class had at the start, and give the file no `package`"
                            + " line.");
        }
        return Problem.of(
                "The tests cannot use this code. " + first(result),
                "Keep the names, parameters and types that the task asks for, and do not make them"
                        + " `private`.");
    }

    private static String first(Javac.Result result) {
        for (Diagnostic<? extends JavaFileObject> error : result.diagnostics().getDiagnostics()) {
            if (error.getKind() == Diagnostic.Kind.ERROR && error.getSource() != null) {
                return "%s, line %d: %s"
                        .formatted(
                                new File(error.getSource().getName()).getName(),
                                error.getLineNumber(),
                                error.getMessage(Locale.ROOT).replaceAll("java\\.\\w+\\.", ""));
            }
        }
        return "";
    }
}
