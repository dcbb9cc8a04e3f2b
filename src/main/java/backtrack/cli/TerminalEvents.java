package backtrack.cli;

import backtrack.kernel.Event;
import backtrack.kernel.Journey;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Collectors;

/** The events that a cell fired, each with its way down through the nodes and back up. */
final class TerminalEvents {
    private static final int MOST = 10;

    private TerminalEvents() {}

    static List<String> lines(Event.Dispatched news) {
        List<String> lines = new ArrayList<>();
        for (Journey journey : news.journeys().stream().limit(MOST).toList()) {
            lines.add(
                    "Event "
                            + journey.what()
                            + " at "
                            + journey.target()
                            + ". "
                            + journey.summary());
            lines.add("  down: " + way(journey.path(), Journey.Stop::down));
            String up = way(journey.path().reversed(), Journey.Stop::up);
            if (!up.isEmpty()) {
                lines.add("  up:   " + up);
            }
        }
        int more = Math.max(0, news.journeys().size() - MOST) + news.passedOver();
        if (more > 0) {
            lines.add(String.format(Locale.ROOT, "… and %,d more.", more));
        }
        return lines;
    }

    private static String way(List<Journey.Stop> stops, Function<Journey.Stop, Journey.Leg> legOf) {
        return stops.stream()
                .filter(stop -> legOf.apply(stop).fate() != Journey.Fate.UNREACHED)
                .map(stop -> stop.node() + notes(legOf.apply(stop)))
                .collect(Collectors.joining(" → "));
    }

    private static String notes(Journey.Leg leg) {
        List<String> notes = new ArrayList<>();
        leg.handlers().forEach(handler -> notes.add(handler.place()));
        if (leg.fate() != Journey.Fate.PASSED) {
            notes.add(leg.fate().name().toLowerCase(Locale.ROOT));
        }
        return notes.isEmpty() ? "" : " [" + String.join("; ", notes) + "]";
    }
}
