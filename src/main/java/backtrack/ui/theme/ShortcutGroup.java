package backtrack.ui.theme;

import static backtrack.ui.theme.ShortcutGroup.Place.EXERCISE;
import static backtrack.ui.theme.ShortcutGroup.Place.GAME;
import static backtrack.ui.theme.ShortcutGroup.Place.NOTEBOOK;
import static backtrack.ui.theme.ShortcutGroup.Place.PRESENTATION;
import static backtrack.ui.theme.ShortcutGroup.Place.PROGRAM;

import java.util.List;

/** A heading in the table of {@link Shortcut}s, and the windows in which its rows work. */
@SuppressWarnings("ImmutableEnumChecker") // List.of cannot be changed.
public enum ShortcutGroup {
    EVERYWHERE("In every window", Place.values()),
    SLIDES("While presenting", PRESENTATION),
    LESSON("In a lesson", NOTEBOOK),
    OWN_NOTEBOOK("In a notebook of your own", NOTEBOOK),
    TASKS("In a task", NOTEBOOK, PRESENTATION),
    EXERCISES("In an exercise", EXERCISE),
    TRACED("In a program's window", PROGRAM),
    EDITOR("In the code editor", NOTEBOOK, PRESENTATION, EXERCISE),
    TEXT_SIZE("The size of text", NOTEBOOK, PROGRAM, EXERCISE),
    ANIMATION("While an animation is on show", NOTEBOOK, PRESENTATION, PROGRAM, EXERCISE),
    VISUALISER("In the visualiser", NOTEBOOK, PRESENTATION, PROGRAM, EXERCISE),
    VIEWS("In the calls, memory and the table", NOTEBOOK, PRESENTATION, PROGRAM, EXERCISE),
    QUESTION("When an animation asks", NOTEBOOK, PRESENTATION, PROGRAM, EXERCISE),
    GAMES("In a game's window", GAME),
    PLAYING("While playing", GAME),
    QUEENS("On a Queens board", GAME),
    SUDOKU("On a Sudoku board", GAME),
    PUZZLE_EDITOR("In the puzzle editor", GAME);

    /** A window, or for an exercise the page that takes the notebook's place. */
    public enum Place {
        NOTEBOOK,
        PRESENTATION,
        PROGRAM,
        EXERCISE,
        GAME
    }

    private final String title;
    private final List<Place> places;

    ShortcutGroup(String title, Place... places) {
        this.title = title;
        this.places = List.of(places);
    }

    public String title() {
        return title;
    }

    boolean appliesIn(Place place) {
        return places.contains(place);
    }
}
