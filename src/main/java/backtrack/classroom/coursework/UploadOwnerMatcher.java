package backtrack.classroom.coursework;

import static backtrack.classroom.coursework.RosterIndex.narrowed;

import backtrack.classroom.coursework.PlatformFileName.Platform;
import backtrack.classroom.coursework.Roster.Learner;
import backtrack.exercise.Assignment;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Decides which learner on a roster each upload counts for. The platform's ID decides first, then a
 * name or ID in the file's name, and last what the upload says of itself. It never guesses between
 * two learners.
 */
final class UploadOwnerMatcher {
    /** The best first. */
    enum Evidence {
        PLATFORM_ID,
        NAME,
        ASSIGNMENT,
        /** The roster has the platform's IDs, and this one is not among them. */
        NOT_ON_THE_ROSTER
    }

    /** Uploads that are known to be one person's, and who that could be. */
    record Match(List<Upload> uploads, Set<Learner> candidates, Evidence evidence) {
        PlatformFileName name() {
            return uploads.getFirst().name();
        }
    }

    /** The uploads of those who have any, and the rest. */
    record Result(Map<Learner, List<Upload>> placed, List<Match> unplaced) {}

    private final RosterIndex index;
    private final List<Learner> roster;
    private final boolean complete;

    /**
     * @param complete whether everyone in the class is on the roster
     */
    UploadOwnerMatcher(List<Learner> roster, boolean complete) {
        this.roster = roster;
        this.complete = complete;
        index = new RosterIndex(roster);
    }

    Result match(List<Upload> uploads) {
        List<List<Upload>> senders = groups(uploads, UploadOwnerMatcher::sender);
        List<Platform> listed =
                Stream.of(Platform.values()).filter(it -> rosterHasIdsOf(it, senders)).toList();
        Map<Learner, List<Match>> claims = new LinkedHashMap<>();
        List<Match> unplaced = new ArrayList<>();
        for (List<Upload> sent : senders) {
            Match match =
                    sent.getFirst().name().isFromAPlatform()
                            ? byPlatform(sent, listed.contains(sent.getFirst().name().platform()))
                            : byFileName(sent);
            if (match.candidates.size() == 1 && match.evidence != Evidence.NOT_ON_THE_ROSTER) {
                claims.computeIfAbsent(match.candidates.iterator().next(), _ -> new ArrayList<>())
                        .add(match);
            } else {
                unplaced.add(match);
            }
        }
        boolean allHeardFrom = complete && claims.size() == roster.size();
        Map<Learner, List<Upload>> placed = new LinkedHashMap<>();
        claims.forEach(
                (learner, matches) -> {
                    for (Match match : matches) {
                        if (matches.stream()
                                .anyMatch(it -> contests(it, match, learner, allHeardFrom))) {
                            unplaced.add(match);
                        } else {
                            placed.computeIfAbsent(learner, _ -> new ArrayList<>())
                                    .addAll(match.uploads);
                        }
                    }
                });
        return new Result(placed, unplaced);
    }

    static <T, K> List<List<T>> groups(List<T> all, Function<T, K> key) {
        Map<K, List<T>> groups = new LinkedHashMap<>();
        all.forEach(it -> groups.computeIfAbsent(key.apply(it), _ -> new ArrayList<>()).add(it));
        return List.copyOf(groups.values());
    }

    private static List<Object> sender(Upload upload) {
        PlatformFileName name = upload.name();
        return name.isFromAPlatform()
                ? List.of(name.platform(), name.id(), name.person())
                : List.of(upload.place());
    }

    /** The learner's name as the platform gives it, or "". */
    static String person(List<Upload> sent) {
        return sent.stream()
                .map(it -> it.name().person() + it.receiptName())
                .max(Comparator.comparingInt(String::length))
                .orElse("");
    }

    /**
     * Moodle's participant 12 is not the school's student 12. So a roster's numbers count as the
     * platform's only if the names bear that out, or if it is plainly the platform's own list.
     */
    private boolean rosterHasIdsOf(Platform platform, List<List<Upload>> senders) {
        int known = 0;
        int balance = 0;
        boolean allCanvas = platform == Platform.CANVAS;
        for (List<Upload> sent : senders) {
            PlatformFileName name = sent.getFirst().name();
            if (name.platform() == platform) {
                Set<Learner> numbered = index.withId(name.id());
                Set<Learner> named = index.named(person(sent));
                known += numbered.isEmpty() ? 0 : 1;
                balance += named.isEmpty() ? 0 : Collections.disjoint(named, numbered) ? -1 : 1;
                allCanvas &= !numbered.isEmpty();
            }
        }
        return known > 0
                && (balance >= 0 || allCanvas || roster.getFirst().id().startsWith("Participant "));
    }

    private Match byPlatform(List<Upload> sent, boolean idsFit) {
        PlatformFileName name = sent.getFirst().name();
        String person = person(sent);
        Set<Learner> named = index.named(person);
        Set<Learner> numbered = index.withId(name.id());
        boolean userName = !name.id().matches("\\d*");
        if (!numbered.isEmpty() && (idsFit || userName)) {
            return new Match(sent, narrowed(numbered, named::contains), Evidence.PLATFORM_ID);
        } else if (idsFit
                && complete
                && name.platform() != Platform.GITHUB
                && !name.id().isEmpty()
                && named.stream().noneMatch(it -> it.ids().isEmpty())) {
            return new Match(sent, named, Evidence.NOT_ON_THE_ROSTER);
        } else if (name.platform() == Platform.GITHUB) {
            // Every repository may hold the one assignment that was in the template.
            return new Match(sent, index.named(name.id()), Evidence.NAME);
        } else if (person.isEmpty()) {
            named = index.named(name.id());
            return named.isEmpty() ? byFileName(sent) : new Match(sent, named, Evidence.NAME);
        } else if (named.isEmpty()) {
            // Some schools have the platform put a user name or a number beside the name.
            named = new LinkedHashSet<>(index.mentionedIn(person));
            named.removeIf(
                    it -> name.platform() != Platform.BRIGHTSPACE && !index.hasIdIn(person, it));
        }
        return new Match(sent, amongNamesakes(named, sent), Evidence.NAME);
    }

    private Match byFileName(List<Upload> sent) {
        Set<Learner> mentioned = new LinkedHashSet<>();
        sent.forEach(it -> mentioned.addAll(index.mentionedIn(it.stem())));
        return mentioned.isEmpty()
                ? new Match(sent, assigned(sent), Evidence.ASSIGNMENT)
                : new Match(sent, amongNamesakes(mentioned, sent), Evidence.NAME);
    }

    private Set<Learner> amongNamesakes(Set<Learner> learners, List<Upload> sent) {
        Set<Learner> mentioned = new LinkedHashSet<>();
        sent.forEach(it -> mentioned.addAll(index.mentionedIn(it.stem())));
        Set<Learner> fitting =
                narrowed(narrowed(learners, mentioned::contains), assigned(sent)::contains);
        return narrowed(
                fitting, it -> sent.stream().anyMatch(upload -> index.hasIdIn(upload.stem(), it)));
    }

    private Set<Learner> assigned(List<Upload> sent) {
        Set<Learner> learners = new LinkedHashSet<>();
        sent.forEach(it -> it.assignment().map(index::assigned).ifPresent(learners::addAll));
        return learners;
    }

    /** Whether a rival for one learner shows that a match may be somebody else's. */
    private boolean contests(Match rival, Match match, Learner learner, boolean allHeardFrom) {
        if (rival.equals(match) || match.evidence == Evidence.PLATFORM_ID) {
            return false;
        } else if (match.name().isFromAPlatform()) {
            // The platform knows them for two people.
            return rival.name().isFromAPlatform() && rival.evidence.compareTo(match.evidence) <= 0;
        }
        Upload ours = match.uploads.getFirst();
        Upload theirs = rival.uploads.getFirst();
        Optional<Assignment> said =
                ours.assignment().filter(it -> index.assigned(it).contains(learner));
        boolean namesakes =
                said.isPresent()
                        && theirs.assignment()
                                .filter(it -> index.assigned(it).contains(learner))
                                .filter(it -> !it.hasLearnerOf(said.get()))
                                .isPresent();
        if (namesakes) {
            String id = RosterIndex.idOf(said.orElseThrow());
            return id.isEmpty()
                    ? !said.get().learner().equals(RosterIndex.nameIn(said.get().learner()))
                    : !index.withId(id).contains(learner);
        }
        // A second upload that only says it is theirs may be a copy that someone else handed in.
        return match.evidence == Evidence.ASSIGNMENT
                && !allHeardFrom
                && !Upload.withoutCopyNumber(ours.stem())
                        .equals(Upload.withoutCopyNumber(theirs.stem()));
    }
}
