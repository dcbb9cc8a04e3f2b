package backtrack.classroom.coursework;

import backtrack.classroom.coursework.Roster.Learner;
import backtrack.exercise.Assignment;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds learners by their names and IDs, as files spell them. Each look-up gives all that fit. */
final class RosterIndex {
    private record Match(int start, int end, Set<Learner> learners) {
        boolean isInside(Match other) {
            return other.start <= start
                    && end <= other.end
                    && other.end - other.start > end - start;
        }
    }

    private static final Pattern ID_PART = Pattern.compile("[\\p{L}\\p{M}\\p{N}]+");

    /** A capital starts a word, and each Chinese or Korean character is one. */
    private static final Pattern NAME_PART =
            Pattern.compile(
                    "[\\p{IsHan}\\p{IsHangul}]|\\p{N}+|\\p{Lu}?[\\p{L}\\p{M}&&[^\\p{Lu}\\p{IsHan}\\p{IsHangul}]]+"
                        + "|(\\p{Lu}\\p{M}*)+(?!\\p{Ll})|\\p{Lu}");

    private static final int MOST_PARTS = 12;

    private final Map<String, Set<Learner>> byId = new HashMap<>();
    private final Map<String, Set<Learner>> byName = new HashMap<>();

    RosterIndex(List<Learner> roster) {
        for (Learner learner : roster) {
            for (String id : learner.ids()) {
                Stream.of(id, id.replaceFirst("@.*", ""))
                        .forEach(it -> add(byId, idKey(it), learner));
            }
            turns(learner).forEach(it -> add(byName, nameKey(it), learner));
        }
    }

    private static void add(Map<String, Set<Learner>> index, String key, Learner learner) {
        if (!key.isEmpty()) {
            index.computeIfAbsent(key, _ -> new LinkedHashSet<>()).add(learner);
        }
    }

    /** The name starting from each of its words, since platforms put the family name first. */
    private static List<String> turns(Learner learner) {
        List<String> words = new ArrayList<>(List.of(learner.name().split("[ ,]+")));
        List<String> turns = new ArrayList<>();
        for (int turn = 0; turn < words.size(); turn++) {
            turns.add(letters(String.join("", words)));
            Collections.rotate(words, 1);
        }
        return turns;
    }

    private static String letters(String name) {
        return LearnerNames.key(name).replaceAll("[^\\p{L}\\p{M}\\p{N}]", "");
    }

    private static String nameKey(String name) {
        return Normalizer.normalize(letters(name), Normalizer.Form.NFD)
                .replaceAll("\\p{InCombiningDiacriticalMarks}", "");
    }

    /** A spreadsheet drops the zeros at the start of a number. */
    private static String idKey(String id) {
        return LearnerNames.key(id)
                .replaceAll("[^\\p{L}\\p{M}\\p{N}]+", "-")
                .replaceAll("^-|-$|^0+(?=\\d+$)", "");
    }

    Set<Learner> withId(String id) {
        return narrowed(byId.getOrDefault(idKey(id), Set.of()), it -> it.ids().contains(id));
    }

    /** By the whole of a name. Accents count only between two who differ in nothing else. */
    Set<Learner> named(String name) {
        return narrowed(
                byName.getOrDefault(nameKey(name), Set.of()),
                it -> turns(it).contains(letters(name)));
    }

    /** Those whose name or ID is somewhere in a file's name. "Ann Lee" is not in "Mary Ann Lee". */
    Set<Learner> mentionedIn(String text) {
        List<Match> names = matches(text, NAME_PART, this::named);
        // One or two digits among other words are more often a week or a copy than an ID.
        List<Match> ids =
                matches(
                        text,
                        ID_PART,
                        it -> it.matches("\\d\\d?") && !it.equals(text) ? Set.of() : withId(it));
        List<Match> all = Stream.concat(names.stream(), ids.stream()).toList();
        Set<Learner> named = longest(names, all);
        Set<Learner> numbered = longest(ids, all);
        Set<Learner> either = new LinkedHashSet<>(named);
        either.addAll(numbered);
        return narrowed(either, it -> named.contains(it) && numbered.contains(it));
    }

    /** Whether any of their IDs, however short, is a word of the text. */
    boolean hasIdIn(String text, Learner learner) {
        return matches(text, ID_PART, this::withId).stream()
                .anyMatch(it -> it.learners.contains(learner));
    }

    private static List<Match> matches(
            String text, Pattern part, Function<String, Set<Learner>> lookUp) {
        List<MatchResult> parts = part.matcher(text).results().limit(100).toList();
        List<Match> found = new ArrayList<>();
        for (int first = 0; first < parts.size(); first++) {
            for (int last = first; last < Math.min(parts.size(), first + MOST_PARTS); last++) {
                int start = parts.get(first).start();
                int end = parts.get(last).end();
                Set<Learner> learners = lookUp.apply(text.substring(start, end));
                if (!learners.isEmpty()) {
                    found.add(new Match(start, end, learners));
                }
            }
        }
        return found;
    }

    private static Set<Learner> longest(List<Match> matches, List<Match> rivals) {
        Set<Learner> learners = new LinkedHashSet<>();
        matches.stream()
                .filter(it -> rivals.stream().noneMatch(it::isInside))
                .forEach(it -> learners.addAll(it.learners));
        return learners;
    }

    /** Those whom {@code assign} could have made this for. */
    Set<Learner> assigned(Assignment assignment) {
        Set<Learner> named = named(nameIn(assignment.learner()));
        Set<Learner> numbered = withId(idOf(assignment));
        if (named.isEmpty()) {
            return numbered;
        }
        Set<Learner> fitting = narrowed(named, numbered::contains);
        // Format 1 has no ID for someone whose namesake joined later, but their puzzles show it.
        fitting = narrowed(fitting, it -> PersonalPuzzles.wereDealtTo(it, assignment));
        return narrowed(fitting, it -> it.label().equals(assignment.learner()));
    }

    /** Without what tells it from a namesake's. */
    static String nameIn(String label) {
        return label.replaceFirst(" \\([^()]*\\)$", "");
    }

    /** Format 1 has it only in the label of a namesake. */
    static String idOf(Assignment assignment) {
        String added = assignment.learner().substring(nameIn(assignment.learner()).length());
        return assignment.learnerId().isEmpty() && added.length() > " (2)".length()
                ? added.substring(2, added.length() - 1)
                : assignment.learnerId();
    }

    /** Those that pass a test, or all of them if none does. */
    static Set<Learner> narrowed(Set<Learner> learners, Predicate<Learner> test) {
        Set<Learner> kept = new LinkedHashSet<>(learners);
        kept.removeIf(test.negate());
        return kept.isEmpty() ? learners : kept;
    }
}
