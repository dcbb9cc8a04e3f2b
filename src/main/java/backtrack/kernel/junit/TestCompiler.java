package backtrack.kernel.junit;

import backtrack.kernel.compile.InMemoryJavac;
import backtrack.kernel.compile.SourceFileCompiler;
import backtrack.kernel.protocol.AnswerWithTests;
import backtrack.kernel.protocol.CellProblem;
import backtrack.kernel.protocol.ClassPaths;
import backtrack.kernel.protocol.CompiledTests;
import backtrack.kernel.protocol.TaskCells;
import backtrack.syntax.JavaLexer;

import org.jspecify.annotations.Nullable;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;

import javax.tools.Diagnostic;
import javax.tools.JavaFileObject;

/**
 * Compiles suites. Most saves change only the bodies of methods, so the tests are compiled again
 * only when the answer's signatures change, and their support only once.
 */
final class TestCompiler {
    /**
     * A suite's classes, by name. The support's are loaded already. A task's suite is that of its
     * class.
     */
    record Built(
            AnswerWithTests suite,
            @Nullable TaskClass task,
            Map<String, byte[]> answer,
            CompiledTests.Classes rest,
            ClassLoader support) {}

    /** The suite does not compile. */
    static final class Rejected extends Exception {
        final transient List<CellProblem> problems;

        Rejected(List<CellProblem> problems) {
            this.problems = problems;
        }
    }

    private record Support(Map<String, byte[]> classes, ClassLoader loader) {
        Support(Map<String, byte[]> classes) {
            this(
                    Map.copyOf(classes),
                    new MemoryClassLoader(TestCompiler.class.getClassLoader(), classes));
        }
    }

    private static final Pattern STAR_IMPORT = Pattern.compile("import\\s+([\\w.]+\\.)\\*");

    private final InMemoryJavac forAnswers = new InMemoryJavac(ClassPaths.javaFx());
    private final InMemoryJavac forTests =
            new InMemoryJavac(ClassPaths.javaFx() + File.pathSeparator + ClassPaths.jUnit());
    private final Map<List<AnswerWithTests.Source>, Support> supports = new HashMap<>();
    private List<Object> answerMadeFrom = List.of();
    private List<String> helpersUsed = List.of();
    private Map<String, byte[]> answer = Map.of();
    private List<Object> testsMadeFrom = List.of();
    private Map<String, byte[]> tests = Map.of();

    private @Nullable InMemoryJavac forCells;
    private @Nullable AnswerWithTests taskMadeFrom;
    private @Nullable TaskClass lastTask;

    Built build(AnswerWithTests suite, CompiledTests.@Nullable Classes ready) throws Rejected {
        TaskCells cells = suite.task();
        if (cells == null) {
            return build(suite, ready, null, forAnswers, forTests);
        }
        InMemoryJavac javac =
                forCells == null ? new InMemoryJavac(ClassPaths.cellClassPath()) : forCells;
        forCells = javac;
        TaskClass task =
                lastTask != null && suite.equals(taskMadeFrom)
                        ? lastTask
                        : new TaskClass(suite, cells, javac);
        lastTask = task;
        taskMadeFrom = suite;
        return build(task.suite(), null, new TaskErrors(task, cells, suite), javac, javac);
    }

    private Built build(
            AnswerWithTests suite,
            CompiledTests.@Nullable Classes ready,
            @Nullable TaskErrors ofTask,
            InMemoryJavac answerJavac,
            InMemoryJavac testJavac)
            throws Rejected {
        TaskClass task = ofTask == null ? null : ofTask.joined();
        List<Object> sources = List.of(suite.answer(), suite.helpers());
        if (!sources.equals(answerMadeFrom)) {
            answerMadeFrom = List.of();
            InMemoryJavac.Result result =
                    answerJavac.compile(List.of(suite.answer()), Map.of(), helpersByClass(suite));
            helpersUsed = result.helpers();
            if (!result.succeeded()) {
                throw new Rejected(
                        ofTask == null ? errors(suite, result) : ofTask.inCells(result.errors()));
            }
            answer = new TreeMap<>(result.classes());
            answerMadeFrom = sources;
        }
        if (ready != null) {
            supports.computeIfAbsent(suite.support(), _ -> new Support(ready.support()));
        }
        Support support = support(suite.support());
        Map<String, byte[]> visible = new TreeMap<>(answer);
        visible.keySet().removeIf(name -> wouldHideSomething(name, suite, support.loader()));
        List<String> outline = AnswerSignatures.of(visible, suite.tests().text());
        if (ready != null && ready.outline().equals(outline)) {
            return new Built(suite, task, answer, ready, support.loader());
        }
        List<Object> inputs = List.of(suite.tests(), suite.support(), outline);
        if (!inputs.equals(testsMadeFrom)) {
            visible.putAll(support.classes());
            InMemoryJavac.Result result = testJavac.compile(List.of(suite.tests()), visible);
            if (!result.succeeded()) {
                throw new Rejected(
                        List.of(
                                ofTask == null
                                        ? misfit(suite, result)
                                        : ofTask.inChecks(result.errors())));
            }
            tests = Map.copyOf(result.classes());
            testsMadeFrom = inputs;
        }
        return new Built(
                suite,
                task,
                answer,
                new CompiledTests.Classes(support.classes(), tests, outline),
                support.loader());
    }

    /** The names of the helpers that the last answer needed. */
    List<String> helpersUsed() {
        return helpersUsed;
    }

    /** The first helper to declare a class wins. Another copy of the answer is no helper. */
    private Map<String, AnswerWithTests.Source> helpersByClass(AnswerWithTests suite) {
        Map<String, AnswerWithTests.Source> byClass = new TreeMap<>();
        for (AnswerWithTests.Source helper : suite.helpers()) {
            List<String> classes = forAnswers.classesIn(helper);
            if (!classes.contains(suite.answer().className())) {
                classes.forEach(name -> byClass.putIfAbsent(name, helper));
            }
        }
        return byClass;
    }

    /** Those of the first file that has any. One in a helper has its place in its message. */
    private static List<CellProblem> errors(AnswerWithTests suite, InMemoryJavac.Result result) {
        String file = result.errors().stream().map(TestCompiler::fileOf).findFirst().orElse("");
        var inFile = result.errors().stream().filter(it -> fileOf(it).equals(file)).toList();
        for (AnswerWithTests.Source helper : suite.helpers()) {
            if (helper.name().equals(file)) {
                return SourceFileCompiler.errors(helper.text(), inFile).stream()
                        .map(
                                it ->
                                        CellProblem.of(
                                                file + ", line " + it.line() + ": " + it.message(),
                                                it.explanation()))
                        .toList();
            }
        }
        return SourceFileCompiler.errors(suite.answer().text(), inFile);
    }

    private static String fileOf(Diagnostic<? extends JavaFileObject> error) {
        return error.getSource() == null ? "" : new File(error.getSource().getName()).getName();
    }

    /**
     * The answer and its tests are in one package, where a class outranks one that is imported with
     * a star. So the tests are not shown a learner's own {@code Test} or {@code Math}, unless the
     * starter declares it.
     */
    private static boolean wouldHideSomething(
            String className, AnswerWithTests suite, ClassLoader support) {
        String name = className.replaceFirst("(?<=.)\\$.*", "");
        if (name.contains(".")) {
            return true;
        } else if (name.equals(suite.answer().className())
                || !JavaLexer.words(suite.tests().text()).contains(name)
                || Pattern.compile(
                                "(class|record|interface|enum)\\s+" + Pattern.quote(name) + "\\b")
                        .matcher(suite.starter())
                        .find()) {
            return false;
        }
        return name.matches("javax?|javafx|org|support")
                || STAR_IMPORT
                        .matcher("import java.lang.*;" + suite.tests().text())
                        .results()
                        .map(it -> it.group(1).replace('.', '/') + name + ".class")
                        .anyMatch(file -> exists(file, support));
    }

    private static boolean exists(String classFile, ClassLoader loader) {
        try (InputStream in = loader.getResourceAsStream(classFile)) {
            return in != null;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private Support support(List<AnswerWithTests.Source> sources) throws Rejected {
        Support support = supports.get(sources);
        if (support == null) {
            InMemoryJavac.Result result = forTests.compile(sources, Map.of());
            if (!result.succeeded()) {
                throw new Rejected(
                        List.of(
                                CellProblem.of(
                                        "The tests' support does not compile. " + first(result),
                                        "The fault is in the exercise, not in your answer.")));
            }
            support = new Support(result.classes());
            supports.put(sources, support);
        }
        return support;
    }

    private CellProblem misfit(AnswerWithTests suite, InMemoryJavac.Result result) {
        String name = suite.answer().className();
        if (!answer.containsKey(name)) {
            return CellProblem.of(
                    "The tests cannot find the class `" + name + "`.",
                    "Keep the name that the class had at the start.");
        }
        return CellProblem.of(
                "The tests cannot use this code. " + first(result),
                "Keep the names, parameters and types that the task asks for, and do not make them"
                        + " `private`.");
    }

    private static String first(InMemoryJavac.Result result) {
        for (Diagnostic<? extends JavaFileObject> error : result.errors()) {
            if (error.getSource() != null) {
                return "%s, line %d: %s"
                        .formatted(
                                fileOf(error),
                                error.getLineNumber(),
                                error.getMessage(Locale.ROOT).replaceAll("java\\.\\w+\\.", ""));
            }
        }
        return "";
    }
}
