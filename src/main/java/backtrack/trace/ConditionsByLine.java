package backtrack.trace;

import backtrack.syntax.ConditionFinder;
import backtrack.syntax.SourceCondition;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The conditions whose code can be on each line of the sources. A source is read only once. */
final class ConditionsByLine {
    private final Map<Symbol.Source, Map<Integer, List<SourceCondition>>> sources = new HashMap<>();

    List<SourceCondition> on(SourceMap.Line line) {
        return sources.computeIfAbsent(line.source(), ConditionsByLine::index)
                .getOrDefault(line.number(), List.of());
    }

    private static Map<Integer, List<SourceCondition>> index(Symbol.Source source) {
        Map<Integer, List<SourceCondition>> lines = new HashMap<>();
        for (SourceCondition condition : ConditionFinder.in(source.text())) {
            for (int line = condition.statementLine(); line <= condition.lastLine(); line++) {
                lines.computeIfAbsent(line, _ -> new ArrayList<>()).add(condition);
            }
        }
        return lines;
    }
}
