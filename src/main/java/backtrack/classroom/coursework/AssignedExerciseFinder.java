package backtrack.classroom.coursework;

import backtrack.exercise.Assignment;
import backtrack.exercise.Exercise;
import backtrack.exercise.ExerciseCatalogue;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Works out which exercises a class was set from what it handed in. No one learner decides. */
final class AssignedExerciseFinder {
    /**
     * One learner's exercises, by id.
     *
     * @param assigned whether an assignment says so, and not only their work
     */
    private record Vote(Set<String> ids, boolean assigned) {}

    private static final String ASK = " Name the exercises with --exercises.";

    private AssignedExerciseFinder() {}

    /** The notices are told of work that is left out. */
    static List<String> of(List<Submission> submissions, Consumer<String> notices) {
        List<Vote> votes =
                submissions.stream()
                        .map(AssignedExerciseFinder::vote)
                        .filter(it -> !it.ids.isEmpty())
                        .toList();
        if (votes.isEmpty()) {
            throw new CourseworkException(
                    "No work on any of this course's exercises was found. If the class was set"
                            + " your own, add --course DIR. If not, name them with --exercises.");
        }
        List<List<Vote>> assignments =
                UploadOwnerMatcher.groups(
                        votes.stream().filter(Vote::assigned).toList(), Vote::ids);
        for (List<Vote> same : assignments) {
            if (same.size() * 2 > votes.size()) {
                return List.copyOf(same.getFirst().ids);
            }
        }
        List<String> all =
                votes.stream().flatMap(it -> it.ids.stream()).distinct().sorted().toList();
        String commonest = Collections.max(all, Comparator.comparingLong(it -> count(votes, it)));
        List<Vote> most = votes.stream().filter(it -> it.ids.contains(commonest)).toList();
        Set<String> theirs =
                most.stream().flatMap(it -> it.ids.stream()).collect(Collectors.toSet());
        List<Vote> agreeing =
                votes.stream().filter(it -> !Collections.disjoint(it.ids, theirs)).toList();
        List<Vote> assigned = agreeing.stream().filter(Vote::assigned).toList();
        if (agreeing.size() * 2 <= votes.size()
                || (assigned.size() == agreeing.size()
                        && assigned.stream().distinct().count() > 1)) {
            throw new CourseworkException(
                    "What was handed in is for different assignments: "
                            + LearnerNames.some(all)
                            + "."
                            + ASK);
        }
        List<String> set =
                all.stream()
                        .filter(it -> count(agreeing, it) >= (agreeing.size() > 2 ? 2 : 1))
                        .toList();
        List<String> left = all.stream().filter(it -> !set.contains(it)).toList();
        notices.accept(
                "No assignment says what the class was set, so its work decides: "
                        + LearnerNames.some(set)
                        + "."
                        + (left.isEmpty()
                                ? ""
                                : " Too few handed in " + LearnerNames.some(left) + ".")
                        + " To choose, give --exercises.");
        return set;
    }

    private static long count(List<Vote> votes, String id) {
        return votes.stream().filter(it -> it.ids.contains(id)).count();
    }

    private static Vote vote(Submission submission) {
        Optional<Assignment> latest =
                submission.uploads().stream().flatMap(it -> it.assignment().stream()).findFirst();
        if (latest.isPresent()) {
            return new Vote(Set.copyOf(latest.get().exercises()), true);
        }
        Stream<Exercise> worked = submission.uploads().stream().flatMap(it -> it.worked().stream());
        return new Vote(worked.map(Exercise::id).collect(Collectors.toSet()), false);
    }

    /** In the course's order. It throws if the course lacks any. */
    static List<Exercise> within(ExerciseCatalogue course, List<String> ids) {
        List<String> unknown =
                ids.stream().filter(it -> course.find(it).isEmpty()).sorted().toList();
        if (!unknown.isEmpty()) {
            throw new CourseworkException(
                    "The class was set exercises that this course does not have: "
                            + LearnerNames.some(unknown)
                            + ". Give the course that they were set from with --course DIR.");
        }
        return ids.stream().flatMap(it -> course.find(it).stream()).distinct().toList();
    }
}
