package backtrack.ui.visualiser;

import backtrack.search.moves.MoveList;
import backtrack.search.playback.MarkedMoment;
import backtrack.search.playback.Playback;
import backtrack.workspace.Workspace;

import javafx.util.Duration;

import org.jspecify.annotations.Nullable;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The marked moments of the run on show: its lesson's, and the viewer's own. */
final class RunMarks {
    private static final Pattern KEY = Pattern.compile("(\\S+) (\\d{1,9})\\+(\\d{1,9})");

    private final PlaybackTimer player;
    private Map<String, String> unsaved = Map.of();
    private Supplier<Map<String, String>> load = () -> unsaved;
    private Consumer<Map<String, String>> save = all -> unsaved = all;
    private @Nullable MoveList read;
    private String run = "";
    private List<MarkedMoment> lessons = List.of();
    private List<MarkedMoment> own = List.of();

    RunMarks(PlaybackTimer player) {
        this.player = player;
    }

    /** Until this is called, they last only as long as the window. */
    void keepIn(Workspace workspace) {
        load = workspace::marks;
        save = workspace::saveMarks;
        clear();
    }

    void clear() {
        read = null;
        lessons = List.of();
        own = List.of();
    }

    /** In order. A run has none until it has been read to its end. */
    List<MarkedMoment> all(Playback playback) {
        if (playback.moves() != read && playback.analysis().done().isDone()) {
            read = playback.moves();
            run = MarkedMoment.runKey(playback);
            lessons = playback.background().marks().get();
            own = load.get().entrySet().stream().flatMap(this::moment).toList();
        }
        return Stream.concat(lessons.stream(), own.stream())
                .filter(it -> it.move() <= playback.moves().size())
                .sorted(MarkedMoment.IN_ORDER)
                .toList();
    }

    private Stream<MarkedMoment> moment(Map.Entry<String, String> saved) {
        Matcher key = KEY.matcher(saved.getKey());
        return key.matches() && key.group(1).equals(run)
                ? Stream.of(
                        new MarkedMoment(
                                Integer.parseInt(key.group(2)),
                                Integer.parseInt(key.group(3)),
                                saved.getValue()))
                : Stream.empty();
    }

    /** The lesson's name for the moment on show. */
    Optional<String> nameHere(Playback playback) {
        return here(playback).filter(lessons::contains).map(MarkedMoment::name).findFirst();
    }

    Optional<MarkedMoment> ownHere(Playback playback) {
        return here(playback).filter(own::contains).findFirst();
    }

    private Stream<MarkedMoment> here(Playback playback) {
        return all(playback).stream().filter(it -> it.placeIn(playback).equals(playback.place()));
    }

    /** Marks the moment on show, under its caption, or takes its mark away. */
    void toggle() {
        player.playback().ifPresent(this::toggle);
    }

    private void toggle(Playback playback) {
        if (!playback.analysis().done().isDone()) {
            player.say("A moment can be marked once the run has ended.");
            return;
        }
        Optional<MarkedMoment> old = ownHere(playback);
        MarkedMoment mark =
                old.orElseGet(() -> MarkedMoment.at(playback, playback.frame().caption().text()));
        Map<String, String> saved = new HashMap<>(load.get());
        saved.compute(
                run + " " + mark.move() + "+" + mark.steps(),
                (_, _) -> old.isPresent() ? null : mark.name());
        save.accept(saved);
        clear();
        player.redraw(Duration.ZERO);
    }

    /** After the last mark comes the first. */
    void next() {
        player.playback().ifPresent(this::next);
    }

    private void next(Playback playback) {
        List<MarkedMoment> all = all(playback);
        MarkedMoment now = MarkedMoment.at(playback, "");
        all.stream()
                .filter(it -> MarkedMoment.IN_ORDER.compare(it, now) > 0)
                .filter(it -> !it.placeIn(playback).equals(playback.place()))
                .findFirst()
                .or(() -> all.stream().findFirst())
                .ifPresentOrElse(this::goTo, () -> player.say("This run has no marks."));
    }

    void goTo(MarkedMoment mark) {
        player.go(
                it -> {
                    // Reached by its move, it shows what that move changed.
                    it.seekMove(mark.move());
                    if (mark.steps() > 0) {
                        it.seek(mark.placeIn(it));
                    }
                });
    }
}
