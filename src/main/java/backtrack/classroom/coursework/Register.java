package backtrack.classroom.coursework;

import backtrack.classroom.coursework.Roster.Learner;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Finds someone on a roster by a name as a file has it: "family_given" is "Given Family". */
final class Register {
    private record Entry(Learner learner, Set<String> spellings) {}

    private final List<Entry> entries;

    Register(List<Learner> roster) {
        entries = roster.stream().map(it -> new Entry(it, spellings(it))).toList();
    }

    /** The name starting from each of its words, since platforms put the family name first. */
    private static Set<String> spellings(Learner learner) {
        Set<String> all = new HashSet<>(List.of(plain(learner.label()), plain(learner.id())));
        List<String> words = new ArrayList<>(List.of(learner.name().split(" ")));
        for (int turn = 0; turn < words.size(); turn++) {
            all.add(plain(String.join("", words)));
            Collections.rotate(words, 1);
        }
        all.remove("");
        return all;
    }

    private static String plain(String name) {
        return Names.key(name).replaceAll("[^\\p{L}\\p{M}\\p{N}]", "");
    }

    /** The roster's own name for them. Empty if it fits no one, or several equally. */
    Optional<String> find(String name) {
        String wanted = plain(name);
        List<String> fitting =
                entries.stream()
                        .filter(it -> it.spellings().contains(wanted))
                        .map(it -> it.learner().label())
                        .toList();
        return fitting.size() == 1
                ? Optional.of(fitting.getFirst())
                : fitting.stream().filter(it -> Names.key(it).equals(Names.key(name))).findFirst();
    }
}
