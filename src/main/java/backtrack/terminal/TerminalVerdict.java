package backtrack.terminal;

import backtrack.exercise.CheckVerdict;
import backtrack.exercise.Exercise;
import backtrack.kernel.protocol.BoardData;
import backtrack.kernel.protocol.CellProblem;
import backtrack.kernel.protocol.TestResult;
import backtrack.kernel.protocol.TestResult.Fault;
import backtrack.kernel.protocol.TestResult.Side;
import backtrack.platform.JsonObject;
import backtrack.puzzle.Cell;
import backtrack.search.playback.PuzzleScene;

import org.jspecify.annotations.Nullable;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** What the terminal says of a check: every test in a line, and the first failure in full. */
public record TerminalVerdict(CheckVerdict verdict, Path file, TerminalStreams streams) {
    private static final int PRINTED_LINES = 8;

    /** A line for a list of exercises. */
    public String summary() {
        String why =
                verdict.errors().isEmpty()
                        ? verdict.testsPassed() + " of " + verdict.tests().size() + " tests pass"
                        : "no test could run";
        String advice =
                verdict.mistakes().isEmpty() ? "" : "; " + verdict.mistakes().getFirst().name();
        return (verdict.passed()
                        ? streams.styled("32", "passed  ")
                        : streams.styled("1;31", "failed  "))
                + verdict.exercise().id()
                + (verdict.passed() ? "" : streams.styled("2", "  " + why + advice))
                + (verdict.subject() instanceof Exercise it && it.hasHiddenTests()
                        ? streams.styled("2", "  (it also has hidden tests)")
                        : "");
    }

    public String text(boolean everyTest) {
        List<String> lines = new ArrayList<>();
        lines.add(streams.styled("1", verdict.exercise().id()) + ": " + verdict.exercise().title());
        lines.add(streams.styled("2", file.toString()));
        if (everyTest || !verdict.errors().isEmpty()) {
            lines.add("");
        }
        lines.add(findings(everyTest));
        if (verdict.subject() instanceof Exercise it && it.hasHiddenTests()) {
            lines.add("\n" + WordWrap.wrap(Exercise.HIDDEN_TESTS_NOTE));
        }
        return String.join("\n", lines);
    }

    /** All but the heading, which a lesson's task does not have. */
    String findings(boolean everyTest) {
        List<String> lines = new ArrayList<>();
        for (CellProblem error : verdict.errors().stream().limit(1).toList()) {
            lines.addAll(problem(error));
        }
        if (verdict.errors().size() > 1) {
            lines.add("Fix that first. The errors after it may only follow from it.");
        }
        for (TestResult test : everyTest ? verdict.tests() : List.<TestResult>of()) {
            lines.add(
                    (test.passed() ? streams.styled("32", "  ✓ ") : streams.styled("1;31", "  ✗ "))
                            + test.title());
        }
        verdict.failure()
                .ifPresent(
                        test -> {
                            lines.add("\n" + streams.styled("1;31", "Failed: " + test.title()));
                            Optional.ofNullable(test.fault())
                                    .map(this::fault)
                                    .ifPresent(lines::addAll);
                        });
        for (CheckVerdict.Advice advice : verdict.advice()) {
            lines.add(
                    "\n"
                            + streams.styled(
                                    "1;33",
                                    WordWrap.wrap(
                                            safe(advice.title() + ". " + advice.sentence()))));
        }
        if (verdict.passed()) {
            lines.add("\n" + streams.styled("1;32", "Passed."));
        }
        return String.join("\n", lines);
    }

    private List<String> fault(Fault fault) {
        List<String> lines = new ArrayList<>();
        List<List<String>> boards = new ArrayList<>();
        TestResult.Call call = fault.call();
        if (call != null) {
            lines.add("  " + WordWrap.wrap(safe(call.text())).replace("\n", "\n  "));
            board("Input", call.board(), call.cell()).ifPresent(boards::add);
        }
        board("Expected", fault.expected().board(), -1).ifPresent(boards::add);
        board("Got", fault.got().board(), -1).ifPresent(boards::add);
        lines.addAll(sideBySide(boards));
        side("Expected: ", fault.expected()).ifPresent(lines::add);
        side("Got:      ", fault.got()).ifPresent(lines::add);
        CellProblem problem = fault.problem();
        if (problem != null) {
            lines.addAll(problem(problem));
        }
        if (!fault.printed().isBlank()) {
            List<String> printed = safe(fault.printed()).lines().toList();
            lines.add(streams.styled("2", "  Your code printed:"));
            printed.stream().limit(PRINTED_LINES).forEach(line -> lines.add("    " + line));
            if (printed.size() > PRINTED_LINES) {
                lines.add("    …");
            }
        }
        return lines;
    }

    private static Optional<String> side(String label, Side side) {
        String text =
                WordWrap.wrap("  " + label + safe(side.text()))
                        .replace("\n", "\n" + " ".repeat(12));
        return side.text().isEmpty() ? Optional.empty() : Optional.of(text);
    }

    private Optional<List<String>> board(String label, @Nullable BoardData picture, int cell) {
        if (picture == null) {
            return Optional.empty();
        }
        var scene = PuzzleScene.still(picture.puzzle(), picture.board());
        Cell asked = cell < 0 ? null : Cell.at(cell, picture.board().size());
        List<String> lines =
                new ArrayList<>(new TerminalBoard(scene, streams).pointingAt(asked).lines());
        lines.addFirst("     " + label);
        return Optional.of(lines);
    }

    /** As many to a row as fit in 80 columns. */
    private static List<String> sideBySide(List<List<String>> boards) {
        int width =
                boards.stream()
                                .flatMap(List::stream)
                                .mapToInt(SafeTerminalWriter::width)
                                .max()
                                .orElse(0)
                        + 2;
        int across = Math.max(1, 80 / width);
        List<String> lines = new ArrayList<>();
        for (int first = 0; first < boards.size(); first += across) {
            for (int row = 0; row < boards.get(first).size(); row++) {
                StringBuilder line = new StringBuilder();
                for (List<String> board :
                        boards.subList(first, Math.min(boards.size(), first + across))) {
                    line.append(board.get(row))
                            .repeat(" ", width - SafeTerminalWriter.width(board.get(row)));
                }
                lines.add(line.toString().stripTrailing());
            }
        }
        return lines;
    }

    private List<String> problem(CellProblem problem) {
        List<String> lines = new ArrayList<>();
        lines.add(
                streams.styled(
                        "31",
                        WordWrap.wrap("  " + safe(problem.headline())).replace("\n", "\n  ")));
        String answer = verdict.answer();
        if (problem.line() > 0) {
            String code = answer.lines().skip(problem.line() - 1L).findFirst().orElse("");
            lines.add("      " + safe(code.strip().replace('\t', ' ')));
            if (problem.start() >= 0) {
                int indent = code.length() - code.stripLeading().length();
                int column = problem.start() - answer.lastIndexOf('\n', problem.start() - 1) - 1;
                int length = Math.min(problem.end() - problem.start(), code.length() - column);
                lines.add(
                        " ".repeat(6 + Math.max(0, column - indent))
                                + "^".repeat(Math.max(1, length)));
            }
        }
        if (problem.calls().size() > 1) {
            problem.calls().forEach(call -> lines.add(streams.styled("2", "    " + call)));
        }
        if (!problem.explanation().isEmpty() && verdict.advice().isEmpty()) {
            lines.add(WordWrap.wrap("  " + problem.explanation()).replace("\n", "\n  "));
        }
        return lines;
    }

    /** A terminal would obey a control character that the learner's code made. */
    private static String safe(String text) {
        return text.replaceAll("[\\p{Cc}&&[^\\n\\t]]", "\uFFFD");
    }

    public JsonObject json() {
        return new JsonObject()
                .with("id", verdict.exercise().id())
                .with("status", verdict.passed() ? "passed" : "failed")
                .with("mistakes", verdict.mistakes().stream().map(TerminalVerdict::json).toList())
                .with("lesson", verdict.exercise().lesson())
                .with("file", file.toString())
                .with(
                        "errors",
                        verdict.errors().stream().map(TerminalCellReport::describe).toList())
                .with("tests", verdict.tests().stream().map(TerminalVerdict::json).toList());
    }

    private static JsonObject json(CheckVerdict.Advice advice) {
        return new JsonObject()
                .with("name", advice.name())
                .with("line", advice.line() > 0 ? advice.line() : null)
                .with("step", advice.step().isPresent() ? advice.step().getAsInt() : null)
                .with("message", advice.sentence());
    }

    private static JsonObject json(TestResult test) {
        Optional<Fault> fault = Optional.ofNullable(test.fault());
        Optional<String> cause = fault.map(it -> it.cause().name().toLowerCase(Locale.ROOT));
        return new JsonObject()
                .with("name", test.method())
                .with("status", test.passed() ? "passed" : "failed")
                .with("cause", cause.map(it -> it.replace('_', '-')))
                .with("call", fault.map(Fault::call).map(TestResult.Call::text))
                .with("expected", fault.map(it -> it.expected().text()).filter(it -> !it.isEmpty()))
                .with("got", fault.map(it -> it.got().text()).filter(it -> !it.isEmpty()))
                .with("message", fault.map(Fault::problem).map(TerminalCellReport::describe));
    }
}
