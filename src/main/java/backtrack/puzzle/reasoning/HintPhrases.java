package backtrack.puzzle.reasoning;

import backtrack.puzzle.Puzzle;
import backtrack.puzzle.Queens;

import java.util.List;

/** The bits of English that hints share. */
final class HintPhrases {
    private HintPhrases() {}

    /** "2", "2 and 5", or "2, 5 and 7", with the given word before the last. */
    static String list(List<?> items, String word) {
        List<String> words = items.stream().map(String::valueOf).toList();
        String others = String.join(", ", words.subList(0, words.size() - 1));
        return others.isEmpty() ? words.getLast() : others + " " + word + " " + words.getLast();
    }

    static String capital(String text) {
        return Character.toUpperCase(text.charAt(0)) + text.substring(1);
    }

    /** "queen", or the digit. */
    static String piece(Puzzle puzzle, int piece) {
        return puzzle instanceof Queens ? "queen" : String.valueOf(piece);
    }
}
