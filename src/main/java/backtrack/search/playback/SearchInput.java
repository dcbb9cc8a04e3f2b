package backtrack.search.playback;

import backtrack.run.RecordedValueText;
import backtrack.search.SearchAnalysis;
import backtrack.search.moves.Search;
import backtrack.search.moves.VariableShape;
import backtrack.trace.PackedValue;
import backtrack.trace.RecordedCall;
import backtrack.trace.RecordedObject;
import backtrack.trace.RecordingCursor;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;

/**
 * What a plain search works on: the variables that it finds set and leaves alone, the lengths of
 * its arrays, and its grid as it starts. The order of an array's items is left out, since to try
 * them in another order is to do the same job in another way. So is a boolean, which is more likely
 * a switch than a problem.
 */
record SearchInput(Map<String, String> values) {
    private static final int ROOM = 400;
    private static final int MOST_ITEMS = 200;
    private static final int SAMPLES = 6;
    private static final int MOST_TOLD = 12;

    static SearchInput of(SearchAnalysis analysis, Search search) {
        RecordingCursor at = analysis.recording().replay();
        at.seek(search.firstStep());
        Map<String, String> values = read(at, analysis, search);
        String start = values.get(search.variable());
        int moves = search.endMove() - search.firstMove();
        for (int sample = 0; sample < SAMPLES && moves > 0; sample++) {
            int move = search.firstMove() + (int) ((long) moves * sample / SAMPLES);
            at.seek(search.moves().get(move).step());
            Map<String, String> later = read(at, analysis, search);
            values.entrySet()
                    .removeIf(
                            it ->
                                    !later.getOrDefault(it.getKey(), it.getValue())
                                            .equals(it.getValue()));
        }
        if (start != null && search.shape() == VariableShape.GRID) {
            values.put(search.variable(), start);
        }
        return new SearchInput(values);
    }

    private static Map<String, String> read(
            RecordingCursor at, SearchAnalysis analysis, Search search) {
        Map<String, Integer> named = new TreeMap<>();
        at.globals()
                .forEach(
                        (global, value) -> {
                            String name = at.symbols().global(global).name();
                            if (analysis.globalsUsed().contains(name)) {
                                named.put(name.substring(name.lastIndexOf('.') + 1), value);
                            }
                        });
        for (RecordedCall call : at.stack()) {
            List<String> names = call.routine().variables();
            int parameters = Math.min(names.size(), call.routine().parameters());
            for (int variable = 0; variable < parameters; variable++) {
                RecordedObject owner = at.thing(call.value(variable));
                if (owner != null && names.get(variable).equals("this")) {
                    List<String> fields = owner.type().fields();
                    IntStream.range(0, fields.size())
                            .forEach(it -> named.put(fields.get(it), owner.item(it)));
                } else {
                    named.put(names.get(variable), call.value(variable));
                }
            }
            if (call.routineNumber() == search.reading().routine()) {
                break;
            }
        }
        Map<String, String> values = new TreeMap<>();
        named.forEach((name, value) -> text(value, at).ifPresent(it -> values.put(name, it)));
        named.forEach(
                (name, value) -> {
                    RecordedObject array = at.thing(value);
                    if (array != null && array.kind() == RecordedObject.Kind.ARRAY) {
                        values.put(name + ".length", String.valueOf(array.size()));
                    }
                });
        // A number this long is a reading of the clock.
        values.values().removeIf(it -> it.matches("\\d{10,}L?"));
        return values;
    }

    private static Optional<String> text(int value, RecordingCursor at) {
        RecordedObject thing = at.thing(value);
        if (value == PackedValue.NONE
                || value == PackedValue.TRUE
                || value == PackedValue.FALSE
                || (thing != null && thing.kind() == RecordedObject.Kind.OPAQUE)) {
            return Optional.empty();
        } else if (thing == null || thing.kind() == RecordedObject.Kind.STRING) {
            return Optional.of(RecordedValueText.of(value, at, ROOM));
        }
        List<String> items = new ArrayList<>();
        for (int item = 0; item < Math.min(thing.count(), MOST_ITEMS); item++) {
            items.add(RecordedValueText.of(thing.item(item), at, ROOM));
        }
        return Optional.of(items.stream().sorted().toList().toString());
    }

    /** The first variable that both have with different values, in words. */
    Optional<String> differenceFrom(SearchInput other) {
        for (Map.Entry<String, String> mine : values.entrySet()) {
            String own = mine.getValue();
            String theirs = other.values.getOrDefault(mine.getKey(), own);
            if (!theirs.equals(own)) {
                boolean brief = Math.max(own.length(), theirs.length()) <= MOST_TOLD;
                return Optional.of(
                        mine.getKey()
                                + (brief && !own.startsWith("[")
                                        ? " is " + own + " here and " + theirs + " there"
                                        : " is not the same in both"));
            }
        }
        return Optional.empty();
    }
}
