package backtrack.kernel.junit;

import backtrack.kernel.compile.SourceFileCompiler;
import backtrack.kernel.diagnostics.LearnerStackTraces;
import backtrack.kernel.protocol.AnswerWithTests;
import backtrack.kernel.protocol.CellProblem;
import backtrack.kernel.protocol.TaskCells;
import backtrack.syntax.CellDeclaration;
import backtrack.syntax.JavaLexer;
import backtrack.trace.SourceMap;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;

import javax.tools.Diagnostic;
import javax.tools.JavaFileObject;

/** Why a task's checks could not run, in terms of its cells. */
record TaskErrors(TaskClass joined, TaskCells cells, AnswerWithTests asked) {
    private static final String KEEP =
            "Keep the names, parameters and types that the cell had at the start.";

    /** The class that was made of the cells does not compile. */
    List<CellProblem> inCells(List<Diagnostic<? extends JavaFileObject>> errors) {
        return SourceFileCompiler.errors(joined.suite().answer().text(), errors).stream()
                .limit(1)
                .map(this::placed)
                .toList();
    }

    private CellProblem placed(CellProblem error) {
        SourceMap.Line line = joined.locate(error.line());
        String message = plain(error.message());
        if (line != null && line.source().name().equals(cells.attempt().id())) {
            String note =
                    cells.learners().isEmpty()
                            ? ""
                            : " The checks use the cells above as the lesson has them, without your"
                                    + " changes.";
            String advice = (plain(error.explanation()) + note).strip();
            return new CellProblem(message, advice, line.number(), -1, -1, List.of());
        }
        String where =
                line == null
                        ? "the cells above"
                        : "line " + line.number() + " of " + cells.nameOf(line.source().name());
        return CellProblem.of("This code does not fit " + where + ": " + message, KEEP);
    }

    CellProblem inChecks(List<Diagnostic<? extends JavaFileObject>> errors) {
        Diagnostic<? extends JavaFileObject> first = errors.getFirst();
        return joined.declarations()
                .missing()
                .or(this::changedHeading)
                .map(
                        needed ->
                                CellProblem.of(
                                        "The checks need `"
                                                + needed
                                                + "`, but this cell does not declare it.",
                                        "Give it the name, the parameters and the type that the"
                                                + " task asks for."))
                .orElseGet(
                        () ->
                                new CellProblem(
                                        "The checks cannot use this code: "
                                                + plain(first.getMessage(Locale.ROOT)),
                                        KEEP,
                                        0,
                                        -1,
                                        -1,
                                        List.of(
                                                "at line "
                                                        + first.getLineNumber()
                                                        + " of the checks"),
                                        TaskCells.CHECKS));
    }

    /**
     * The first line of a method that the checks call, if the starter has it and the attempt not.
     */
    private Optional<String> changedHeading() {
        String starter = JavaLexer.code(asked.starter());
        String attempt = JavaLexer.code(cells.attempt().text()).replaceAll("\\s", "");
        Set<String> used = CellDeclaration.usesIn(asked.tests().text());
        return CellDeclaration.in(starter).stream()
                .filter(it -> it.kind() == CellDeclaration.Kind.METHOD && it.isAmong(used))
                .map(it -> starter.substring(it.start(), it.end()).split("\\{", 2)[0])
                .filter(it -> !it.contains("___") && !attempt.contains(it.replaceAll("\\s", "")))
                .map(it -> it.strip().replaceAll("\\s+", " "))
                .findFirst();
    }

    private static String plain(String message) {
        return LearnerStackTraces.plain(message)
                .replaceAll("(\\s+(location:|in|of)( class)?)? ?`?\\$JShell\\$[A-Z]+`?", "")
                .replaceAll("java\\.\\w+\\.", "");
    }
}
