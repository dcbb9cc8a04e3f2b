package backtrack.ui.present;

import backtrack.kernel.protocol.CellUpdate;
import backtrack.kernel.protocol.EventPath;

import java.util.List;

/** A press of a clicker that went astray: a cell's window takes the keyboard when it opens. */
enum ForwardedClickerPress {
    PAGE_DOWN,
    PAGE_UP;

    /** The presses among what a worker tells. A key that a cell's code fired is not one. */
    static List<ForwardedClickerPress> pressesIn(CellUpdate event) {
        return event instanceof CellUpdate.Dispatched news
                ? news.paths().stream()
                        .flatMap(path -> List.of(values()).stream().filter(key -> key.made(path)))
                        .toList()
                : List.of();
    }

    private boolean made(EventPath path) {
        return !path.fromCode()
                && path.type().equals("KEY_PRESSED")
                && path.detail().equals(name());
    }
}
