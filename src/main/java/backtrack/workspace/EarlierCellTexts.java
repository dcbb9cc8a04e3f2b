package backtrack.workspace;

import backtrack.workspace.LessonEdits.Scratch;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * Where two workspaces differ on a lesson's cell, finds the text that the other side went on from.
 * With that as the base of their merge, a task that was finished at home replaces the half that was
 * written at school, whatever the clocks say, and only real clashes leave a second cell.
 */
record EarlierCellTexts(WorkFile lesson, AnswerVersions seenHere, AnswerVersions seenThere) {
    LessonEdits of(LessonEdits here, LessonEdits brought) {
        Function<String, String> itself = Function.identity();
        return new LessonEdits(
                earlier(here.sources(), brought.sources(), itself),
                List.copyOf(earlier(byId(here), byId(brought), Scratch::source).values()),
                Set.of(),
                new LessonResults(
                        earlier(here.results().passed(), brought.results().passed(), itself),
                        Map.of(),
                        Map.of(),
                        Set.of()));
    }

    /** Only of cells that both have, so that a merge never takes one away. */
    private <T> Map<String, T> earlier(
            Map<String, T> here, Map<String, T> brought, Function<T, String> text) {
        Map<String, T> earlier = new HashMap<>();
        here.forEach(
                (id, ours) -> {
                    T theirs = brought.get(id);
                    boolean oursWasThere = seenThere.has(lesson, id, text.apply(ours));
                    if (theirs != null
                            && oursWasThere != seenHere.has(lesson, id, text.apply(theirs))) {
                        earlier.put(id, oursWasThere ? ours : theirs);
                    }
                });
        return earlier;
    }

    private static Map<String, Scratch> byId(LessonEdits edits) {
        return edits.scratch().stream().collect(Collectors.toMap(Scratch::id, it -> it));
    }
}
