package backtrack.ui.cell;

import backtrack.kernel.protocol.CellOutcome;
import backtrack.notebook.CellRun;
import backtrack.notebook.Notebook;

import org.jspecify.annotations.Nullable;

import java.util.Optional;
import java.util.function.Consumer;

/** Keeps the views of one run at the foot of a cell's card: its result, and its window's events. */
final class CellResultSlot {
    private final Notebook notebook;
    private final CellView card;
    private final CellView.Intents intents;
    private final Consumer<CellOutcome> underline;
    private @Nullable CellResultView result;
    private @Nullable JavaFxEventsView events;
    private boolean underlined;

    /**
     * @param underline told once how a run has ended, if that is not stale
     */
    CellResultSlot(
            Notebook notebook,
            CellView card,
            CellView.Intents intents,
            Consumer<CellOutcome> underline) {
        this.notebook = notebook;
        this.card = card;
        this.intents = intents;
        this.underline = underline;
    }

    void hide() {
        card.getChildren().removeAll(result, events);
        result = null;
        events = null;
    }

    void show(CellRun latest) {
        if (result == null || result.run() != latest) {
            // After input the card keeps the keyboard: a line typed too early must not edit code.
            hide();
            result =
                    new CellResultView(
                            latest,
                            line -> notebook.type(card.cell(), line),
                            card::requestFocus,
                            intents.showMistake(),
                            blocked -> new BlockedReplayButtons(notebook, card, blocked));
            card.getChildren().add(result);
            underlined = false;
        }
        if (events == null && !latest.events().entries().isEmpty()) {
            events = new JavaFxEventsView(latest.events(), intents.stepThrough());
            card.getChildren().add(events);
        }
        boolean heard = events != null && events.refresh();
        if (result.refresh() || heard) {
            intents.revealResult().run();
        }
        boolean stale = notebook.isStale(card.cell());
        if (!underlined && !stale && latest.outcome().isPresent()) {
            underlined = true;
            underline.accept(latest.outcome().get());
        }
        if (latest.blockedAt().isPresent()) {
            // The cell that a button names may since have been changed, moved or deleted.
            card.lookupAll(".ways-on").forEach(buttons -> buttons.setDisable(stale));
        }
    }

    Optional<CellResultView> result() {
        return Optional.ofNullable(result);
    }

    boolean hasLiveEvents() {
        return events != null && events.isLive();
    }
}
