package backtrack.classroom.coursework;

import backtrack.classroom.coursework.Roster.Learner;
import backtrack.classroom.coursework.UploadOwnerMatcher.Evidence;
import backtrack.classroom.coursework.UploadOwnerMatcher.Match;
import backtrack.exercise.Assignment;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Makes a class's rows: one for each learner, and one for each upload whose owner is not known. */
final class SubmissionList {
    /** What many learners call their work, so that "NAME (1)" is not a second attempt at "NAME". */
    private static final Pattern ANYONES =
            Pattern.compile(
                    "(?i)(\\P{L}|backtrack|my|home|work|space|submission|assignment|answers?|solutions?"
                        + "|exercises?|project|archive|src|code|java|final|week|hw|lab|learner|student|team|group)*+");

    private static final String AS_POSTED =
            "This is the assignment as it was posted, with no work in it. Ask for the file that"
                    + " Hand in makes.";

    private final boolean hasRoster;
    private final List<Learner> learners;
    private final RosterIndex index;
    private final LearnerNames labels = new LearnerNames();
    private final LearnerNames handles = new LearnerNames();
    private final List<Submission> rows = new ArrayList<>();

    private SubmissionList(List<Learner> roster, List<Upload> uploads) {
        hasRoster = !roster.isEmpty();
        learners = hasRoster ? roster : assignedTo(uploads);
        index = new RosterIndex(learners);
    }

    /** In the order of their names. The roster may be empty. */
    static List<Submission> of(List<Upload> uploads, List<Learner> roster) {
        SubmissionList list = new SubmissionList(roster, uploads);
        UploadOwnerMatcher.Result result =
                new UploadOwnerMatcher(list.learners, list.hasRoster).match(uploads);
        for (Learner learner : list.learners) {
            list.addLearner(learner, result.placed().getOrDefault(learner, List.of()), result);
        }
        list.addOthers(result.unplaced());
        return list.rows.stream()
                .sorted(Comparator.comparing(it -> LearnerNames.key(it.owner().name())))
                .toList();
    }

    /** With no roster, the assignments in the uploads are the best list there is. */
    private static List<Learner> assignedTo(List<Upload> uploads) {
        List<Assignment> said =
                uploads.stream()
                        .flatMap(it -> it.assignment().stream())
                        .filter(it -> !it.learner().isEmpty())
                        .sorted(Comparator.comparing(it -> it.learnerId().isEmpty()))
                        .toList();
        List<Assignment> people = new ArrayList<>();
        List<Learner> learners = new ArrayList<>();
        for (Assignment it : said) {
            if (people.stream().noneMatch(it::hasLearnerOf)) {
                people.add(it);
                String id = RosterIndex.idOf(it);
                List<String> ids = id.isEmpty() ? List.of() : List.of(id);
                learners.add(
                        new Learner(
                                RosterIndex.nameIn(it.learner()), id, it.learner(), ids, false));
            }
        }
        return learners;
    }

    private void addLearner(
            Learner learner, List<Upload> uploads, UploadOwnerMatcher.Result result) {
        if (!uploads.isEmpty()) {
            String platforms = uploads.getFirst().name().id();
            String id =
                    idOf(learner).isEmpty() || (!hasRoster && !platforms.isEmpty())
                            ? platforms
                            : idOf(learner);
            List<String> notes =
                    uploads.stream()
                            .filter(it -> !it.packedAs().isEmpty())
                            .filter(it -> isAnothers(it.assignment().orElseThrow(), learner))
                            .map(SubmissionList::borrowed)
                            .toList();
            add(learner.label(), id, uploads, learner.late(), notes, Optional.empty());
        } else if (hasRoster) {
            List<String> maybe =
                    result.unplaced().stream()
                            .filter(it -> couldBeBy(learner, it, result))
                            .map(it -> it.uploads().getFirst().fileName())
                            .toList();
            Optional<String> doubt =
                    Optional.of(
                                    "No file was matched to this learner, but one could be theirs: "
                                            + LearnerNames.some(maybe)
                                            + ".")
                            .filter(_ -> !maybe.isEmpty());
            add(learner.label(), idOf(learner), List.of(), false, List.of(), doubt);
        }
    }

    /**
     * A name that a learner typed may be a short form of their own, so it must be a classmate's.
     */
    private boolean isAnothers(Assignment said, Learner learner) {
        Set<Learner> named = index.assigned(said);
        return !named.contains(learner) && !(said.isPosted() && named.isEmpty());
    }

    /** GitHub Classroom's roster has one column for both the name and the first ID. */
    private static String idOf(Learner learner) {
        return learner.id().equals(learner.name()) && learner.ids().size() > 1
                ? learner.ids().get(1)
                : learner.id();
    }

    /** If all whom it names have work of their own, it could be anyone's. */
    private static boolean couldBeBy(
            Learner learner, Match match, UploadOwnerMatcher.Result result) {
        return match.candidates().contains(learner)
                || match.evidence() == Evidence.ASSIGNMENT
                || (match.evidence() == Evidence.NAME
                        && result.placed().keySet().containsAll(match.candidates()));
    }

    private static String borrowed(Upload upload) {
        return upload.fileName() + " was packed under another name: " + upload.packedAs() + ".";
    }

    private void addOthers(List<Match> unplaced) {
        Set<String> stems =
                unplaced.stream()
                        .map(it -> stem(it.uploads().getFirst()))
                        .collect(Collectors.toSet());
        List<List<Match>> people = UploadOwnerMatcher.groups(unplaced, it -> person(it, stems));
        List<String> names = people.stream().map(it -> name(it.getFirst(), stems)).toList();
        for (List<Match> same : people) {
            Match match = same.getFirst();
            List<Upload> uploads = same.stream().flatMap(it -> it.uploads().stream()).toList();
            String name = name(match, stems);
            String id = match.name().id();
            boolean shared = Collections.frequency(names, name) > 1 || !index.named(name).isEmpty();
            List<String> notes = new ArrayList<>();
            if (match.evidence() == Evidence.NOT_ON_THE_ROSTER) {
                notes.add("The ID " + id + " is not on the roster.");
            }
            uploads.stream()
                    .filter(it -> !it.packedAs().isEmpty() && !isPackedAs(name, it))
                    .forEach(it -> notes.add(borrowed(it)));
            String label = shared && !id.isEmpty() ? name + " (" + id + ")" : name;
            add(label, id, uploads, false, notes, doubt(match));
        }
    }

    private boolean isPackedAs(String name, Upload upload) {
        String packedAs = RosterIndex.nameIn(upload.packedAs());
        return index.named(name).stream().anyMatch(it -> it.name().equals(packedAs))
                || LearnerNames.key(name).equals(LearnerNames.key(packedAs));
    }

    private Optional<String> doubt(Match match) {
        Upload upload = match.uploads().getFirst();
        String start = "It is not known whose " + upload.fileName() + " is. ";
        if (!hasRoster || match.evidence() == Evidence.NOT_ON_THE_ROSTER) {
            return Optional.of(start + "Put the learner's name in the file's.")
                    .filter(_ -> !match.name().isFromAPlatform() && stem(upload).isEmpty());
        }
        List<String> fitting = match.candidates().stream().map(Learner::label).toList();
        String why =
                switch (fitting.size()) {
                    case 0 -> "It fits no one on the roster.";
                    case 1 -> "It fits " + fitting.getFirst() + ", and so does someone else's.";
                    default -> "It fits " + LearnerNames.some(fitting) + ".";
                };
        return Optional.of(
                start + why + " Rename it to its owner's ID or name, or add them to the roster.");
    }

    /** The same for uploads that are one person's attempts. */
    private static Object person(Match match, Set<String> stems) {
        String name = name(match, stems);
        return match.name().isFromAPlatform()
                        || ANYONES.matcher(name).matches()
                        || stem(match.uploads().getFirst()).isEmpty()
                ? match.uploads().getFirst().place()
                : LearnerNames.key(name);
    }

    private static String name(Match match, Set<String> stems) {
        Upload upload = match.uploads().getFirst();
        if (match.name().isFromAPlatform()) {
            String person = UploadOwnerMatcher.person(match.uploads());
            return person.isEmpty() ? match.name().id() : person;
        }
        String stem = stem(upload);
        String first = Upload.withoutCopyNumber(stem);
        // The folder Sam-Lee-2 is a namesake's, and so is any number that has no first.
        boolean attempt =
                !ANYONES.matcher(first).matches()
                        && (stem.endsWith(")")
                                || (stems.contains(first)
                                        && upload.node() instanceof DiskOrArchiveEntry.File));
        return stem.isEmpty() ? upload.fileName() : attempt ? first : stem;
    }

    /** "Ada - CageSums-1.java" is Ada's, and so is "Ada - Tools.java" with the class Tools. */
    private static String stem(Upload upload) {
        String stem = upload.stem();
        for (String name : upload.classNames()) {
            stem = stem.replaceFirst("(?i)[ _-]*" + Pattern.quote(name) + Upload.COPY + "?", "");
        }
        return stem.replaceAll("^[ _-]+|[ _-]+$", "");
    }

    private void add(
            String name,
            String id,
            List<Upload> uploads,
            boolean listedLate,
            List<String> notes,
            Optional<String> doubt) {
        boolean late = listedLate || uploads.stream().anyMatch(it -> it.name().late());
        List<String> all = new ArrayList<>(notes);
        if (late) {
            all.addFirst("It was handed in late.");
        }
        String label = labels.label(name);
        Submission.Owner owner = new Submission.Owner(label, id, handles.file(label));
        boolean wrongFile = !uploads.isEmpty() && uploads.stream().allMatch(Upload::asPosted);
        rows.add(
                new Submission(
                        owner, uploads, late, all, wrongFile ? Optional.of(AS_POSTED) : doubt));
    }
}
