package backtrack.terminal;

import backtrack.kernel.protocol.CellUpdate;
import backtrack.kernel.protocol.EventPath;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Collectors;

/** The events that a cell fired, each with its way down through the nodes and back up. */
final class TerminalEvents {
    private static final int MOST = 10;

    private TerminalEvents() {}

    static List<String> lines(CellUpdate.Dispatched news) {
        List<String> lines = new ArrayList<>();
        for (EventPath path : news.paths().stream().limit(MOST).toList()) {
            lines.add("Event " + path.what() + " at " + path.target() + ". " + path.summary());
            lines.add("  down: " + way(path.path(), EventPath.Stop::down));
            String up = way(path.path().reversed(), EventPath.Stop::up);
            if (!up.isEmpty()) {
                lines.add("  up:   " + up);
            }
        }
        int more = Math.max(0, news.paths().size() - MOST) + news.passedOver();
        if (more > 0) {
            lines.add(String.format(Locale.ROOT, "… and %,d more.", more));
        }
        return lines;
    }

    private static String way(
            List<EventPath.Stop> stops, Function<EventPath.Stop, EventPath.Leg> legOf) {
        return stops.stream()
                .filter(stop -> legOf.apply(stop).fate() != EventPath.Fate.UNREACHED)
                .map(stop -> stop.node() + notes(legOf.apply(stop)))
                .collect(Collectors.joining(" → "));
    }

    private static String notes(EventPath.Leg leg) {
        List<String> notes = new ArrayList<>();
        leg.handlers().forEach(handler -> notes.add(handler.place()));
        if (leg.fate() != EventPath.Fate.PASSED) {
            notes.add(leg.fate().name().toLowerCase(Locale.ROOT));
        }
        return notes.isEmpty() ? "" : " [" + String.join("; ", notes) + "]";
    }
}
