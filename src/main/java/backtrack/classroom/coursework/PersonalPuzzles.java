package backtrack.classroom.coursework;

import backtrack.exercise.Assignment;
import backtrack.lesson.TextDigest;
import backtrack.puzzle.Puzzle;
import backtrack.puzzle.PuzzleId;
import backtrack.puzzle.PuzzleText;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Deals each learner puzzles that nobody else in the class has. */
final class PersonalPuzzles {
    /** A puzzle's ID, and its text for a file. */
    record Dealt(String id, String text) {}

    /** A 4×4 board has few puzzles, so a class may have to share some. */
    private static final int TRIES = 30;

    private final List<String> kinds;
    private final long seed;
    private final Set<String> dealt = new HashSet<>();

    /** A kind is an ID without its seed, such as {@code queens-8} or {@code sudoku-x-9-hard}. */
    PersonalPuzzles(List<String> kinds, long seed) {
        this.kinds = kinds;
        this.seed = seed;
    }

    /** They follow from the seed and from who it is, and not from the order of the roster. */
    List<Dealt> dealTo(Roster.Learner learner) {
        List<Dealt> hand = new ArrayList<>();
        for (String kind : kinds) {
            int attempt = 0;
            Dealt next;
            do {
                next = generate(kind, puzzleSeed(seed, learner, kind, attempt));
            } while (!dealt.add(next.text()) && ++attempt < TRIES);
            hand.add(next);
        }
        return hand;
    }

    private static long puzzleSeed(long seed, Roster.Learner learner, String kind, int attempt) {
        String who = learner.id().isEmpty() ? learner.label() : learner.id();
        String digest = TextDigest.of(seed + " " + who + " " + kind + " " + attempt);
        return Long.parseLong(digest.substring(0, 7), 16);
    }

    /** Whether one of an assignment's puzzles has the seed that this learner's ID gives. */
    static boolean wereDealtTo(Roster.Learner learner, Assignment assignment) {
        for (String id : assignment.puzzles()) {
            Matcher parts = Pattern.compile("([a-z-]+-\\d+)-(\\d+)(.*)").matcher(id);
            if (!learner.id().isEmpty() && parts.matches()) {
                String kind = parts.group(1) + parts.group(3);
                if (parts.group(2).equals("" + puzzleSeed(assignment.seed(), learner, kind, 0))) {
                    return true;
                }
            }
        }
        return false;
    }

    private static Dealt generate(String kind, long seed) {
        try {
            if (!kind.matches("[A-Za-z-]+-\\d+(-[A-Za-z]+)?")) {
                throw new IllegalArgumentException("a kind looks like queens-8 or sudoku-x-9-hard");
            }
            PuzzleId id = PuzzleId.parse(kind.replaceFirst("\\d+", "$0-" + seed));
            Puzzle puzzle = id.puzzle();
            return new Dealt(id.toString(), PuzzleText.write(puzzle).stripTrailing() + "\n");
        } catch (IllegalArgumentException e) {
            throw new CourseworkException("--puzzles " + kind + ": " + e.getMessage() + ".");
        }
    }
}
