package backtrack.ui.present;

import backtrack.kernel.Event;
import backtrack.kernel.Journey;

import java.util.List;

/** A press of a clicker that went astray: a cell's window takes the keyboard when it opens. */
enum Clicker {
    PAGE_DOWN,
    PAGE_UP;

    /** The presses among what a worker tells. A key that a cell's code fired is not one. */
    static List<Clicker> pressesIn(Event event) {
        return event instanceof Event.Dispatched news
                ? news.journeys().stream()
                        .flatMap(
                                journey ->
                                        List.of(values()).stream().filter(key -> key.made(journey)))
                        .toList()
                : List.of();
    }

    private boolean made(Journey journey) {
        return !journey.fromCode()
                && journey.type().equals("KEY_PRESSED")
                && journey.detail().equals(name());
    }
}
