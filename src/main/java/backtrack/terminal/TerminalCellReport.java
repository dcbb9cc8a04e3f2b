package backtrack.terminal;

import backtrack.kernel.protocol.CellOutcome;
import backtrack.kernel.protocol.CellProblem;
import backtrack.notebook.CellRun;
import backtrack.search.MoveList;
import backtrack.search.SearchAnalysis;
import backtrack.search.SearchMistake;

import org.jspecify.annotations.Nullable;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** What the terminal says of a cell that has run. */
public record TerminalCellReport(CellRun run) {
    CellOutcome outcome() {
        return run.outcome().orElseThrow();
    }

    CellOutcome.Status status() {
        return outcome().status() == CellOutcome.Status.OK && !run.problems().isEmpty()
                ? CellOutcome.Status.ERROR
                : outcome().status();
    }

    List<String> notes() {
        List<String> notes = new ArrayList<>(run.notes());
        if (run.overflow() > 0) {
            notes.add(overflowNote(run.overflow()));
        }
        analysisFailure().ifPresent(notes::add);
        return notes;
    }

    Optional<String> analysisFailure() {
        return run.analysis()
                .flatMap(analysis -> analysis.done().thenApply(_ -> analysis.failure()).join());
    }

    public static String overflowNote(long bytes) {
        return String.format(
                Locale.ROOT,
                "The output passed its limit of 1 MB: %,d more bytes were not kept.",
                bytes);
    }

    List<SearchMistake> mistakes() {
        return run.analysis()
                .map(analysis -> analysis.done().thenApply(_ -> analysis.mistakesFound()).join())
                .orElse(List.of());
    }

    public static String describe(SearchMistake mistake) {
        return mistake.title() + ". " + mistake.sentence();
    }

    /** The search that the cell made, if it made one. */
    Optional<SearchAnalysis> search() {
        return run.analysis().filter(analysis -> !analysis.puzzles().isEmpty());
    }

    public static String describe(CellProblem problem) {
        List<String> lines = new ArrayList<>(List.of(problem.headline()));
        problem.calls().forEach(call -> lines.add("    " + call));
        if (!problem.explanation().isEmpty()) {
            lines.add(problem.explanation());
        }
        return String.join("\n", lines);
    }

    Map<String, @Nullable Object> json(int number, String id, boolean meantToFail) {
        List<String> messages =
                new ArrayList<>(run.problems().stream().map(TerminalCellReport::describe).toList());
        messages.addAll(notes());
        Optional<MoveList.Counts> counts = search().map(analysis -> analysis.done().join().total());
        Map<String, @Nullable Object> fields = new LinkedHashMap<>();
        fields.put("cell", number);
        fields.put("id", id);
        fields.put("status", status().name().toLowerCase(Locale.ROOT));
        fields.put("meantToFail", meantToFail);
        fields.put("output", run.printed());
        fields.put("value", outcome().value());
        fields.put("message", messages.isEmpty() ? null : String.join("\n", messages));
        fields.put(
                "line",
                run.problems().stream()
                        .map(CellProblem::line)
                        .filter(line -> line > 0)
                        .findFirst()
                        .orElse(null));
        fields.put("visualisers", search().map(SearchAnalysis::puzzles).orElse(List.of()));
        fields.put(
                "variable",
                search().map(analysis -> analysis.choices().join().getFirst().variable())
                        .orElse(null));
        fields.put("placements", counts.map(MoveList.Counts::placed).orElse(null));
        fields.put("undone", counts.map(MoveList.Counts::undone).orElse(null));
        fields.put("solutions", counts.map(MoveList.Counts::solutions).orElse(null));
        fields.put("mistakes", analysisFailure().isPresent() ? null : RunJson.mistakes(mistakes()));
        return fields;
    }
}
