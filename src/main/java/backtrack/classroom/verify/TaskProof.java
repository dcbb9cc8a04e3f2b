package backtrack.classroom.verify;

import backtrack.exercise.AnswerChecker;
import backtrack.exercise.CheckVerdict;
import backtrack.exercise.ExerciseException;
import backtrack.exercise.TaskChecks;
import backtrack.kernel.protocol.CellProblem;
import backtrack.kernel.protocol.TaskCells;
import backtrack.kernel.protocol.TestResult;
import backtrack.lesson.Block;
import backtrack.lesson.SourceLocation;
import backtrack.lesson.Task;
import backtrack.syntax.CellDeclaration;
import backtrack.syntax.JavaLexer;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Proves that a task's model answer passes its checks, and that its starter does not.
 *
 * @param name what messages call its cell
 */
record TaskProof(String name, Block.Cell cell, TaskChecks checks, LessonErrorList faults) {
    void check(AnswerChecker checker) {
        Task task = checks.task();
        if (!isInDeclarations(task)) {
            faults.add(
                    cell.place(),
                    "%s has a marked part in a statement, and checks run no statement. Put it in a"
                            + " method, a class or a variable's first value.",
                    name);
            return;
        }
        try {
            CheckVerdict model = checker.test(checks, task.model(), List.of());
            if (!model.passed()) {
                faults.add(
                        placeOf(model),
                        "the model answer of %s should pass its checks, but %s",
                        name,
                        why(model));
            } else if (task.blankIn(task.starter()).isEmpty()) {
                checkStarter(checker.test(checks, task.starter(), List.of()));
            }
        } catch (ExerciseException e) {
            faults.add(cell.place(), "%s", String.valueOf(e.getMessage()));
        }
    }

    private static boolean isInDeclarations(Task task) {
        String model = JavaLexer.code(task.model());
        List<CellDeclaration> declared = CellDeclaration.in(task.model());
        for (Task.Part part : task.parts()) {
            String code = model.substring(part.start(), part.end());
            int first = part.end() - code.stripLeading().length();
            // A variable's declaration begins after its name, which may be marked too.
            int lineEnd = (task.model() + "\n").indexOf('\n', first);
            if (declared.stream().noneMatch(it -> it.start() <= lineEnd && it.end() > first)) {
                return false;
            }
        }
        return true;
    }

    private void checkStarter(CheckVerdict starter) {
        if (starter.passed()) {
            faults.add(
                    cell.place(),
                    "the starter of %s should fail its checks, but it passes them. %s",
                    name,
                    checks.task().kind() == Task.Kind.ORDER
                            ? "Add a check that its order fails, or give an order of your own in a"
                                    + " [source.starter,java] listing."
                            : "Add a check that needs the marked code.");
        } else if (!starter.conclusive() || errorInChecks(starter).isPresent()) {
            faults.add(
                    placeOf(starter),
                    "the starter of %s should fail for a fault of its own, but %s",
                    name,
                    why(starter));
        }
    }

    private static Optional<CellProblem> errorInChecks(CheckVerdict verdict) {
        return verdict.errors().stream().filter(it -> it.file().equals(TaskCells.CHECKS)).findAny();
    }

    private SourceLocation placeOf(CheckVerdict verdict) {
        Block.Listing listing = checks.task().checks();
        List<String> lines = listing.source().lines().toList();
        int line =
                errorInChecks(verdict)
                        .map(it -> Integer.parseInt(it.calls().getFirst().replaceAll("\\D", "")))
                        .orElse(0);
        for (int at = 0; at < lines.size() && verdict.failure().isPresent(); at++) {
            line = lines.get(at).contains(verdict.failure().get().method() + "(") ? at + 1 : line;
        }
        return line == 0
                ? cell.place()
                : faults.lineOfCode(listing.place(), listing.source(), line);
    }

    private static String why(CheckVerdict verdict) {
        TestResult.Fault fault = verdict.failure().map(TestResult::fault).orElse(null);
        if (fault == null) {
            String error = verdict.errors().getFirst().message();
            return error.endsWith("ran no tests.")
                    ? "they have no @Test method."
                    : "they could not run. " + oneLine(error);
        }
        List<String> facts = new ArrayList<>();
        Optional.ofNullable(fault.call()).ifPresent(call -> facts.add(call.text()));
        if (fault.problem() != null) {
            facts.add(fault.problem().message());
            fault.problem().calls().stream().findFirst().ifPresent(facts::add);
        }
        if (!fault.got().text().isEmpty()) {
            // Boards are drawn, and their words only point at the drawings.
            facts.add(
                    fault.got().text().equals(fault.expected().text())
                            ? "the grid is not the expected one"
                            : "expected "
                                    + fault.expected().text()
                                    + ", got "
                                    + fault.got().text());
        }
        return verdict.failure().orElseThrow().method()
                + " fails: "
                + oneLine(String.join("; ", facts));
    }

    private static String oneLine(String text) {
        return text.strip().replaceAll("\\s*\\n\\s*", "; ").replaceAll(" +", " ");
    }
}
