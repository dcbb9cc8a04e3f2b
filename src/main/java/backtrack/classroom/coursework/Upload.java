package backtrack.classroom.coursework;

import backtrack.exercise.Assignment;
import backtrack.exercise.Exercise;
import backtrack.workspace.WorkFile;

import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * One file or folder that someone handed in, and what a first look into it found.
 *
 * @param place where it is, in words, since one inside the class's zip has no path of its own
 * @param assignment what it says of itself
 * @param receiptName the learner's name, if this is Blackboard's receipt for an attempt
 * @param classNames those that it declares, if it is one Java file
 * @param worked the exercises that it has more than the starter of
 * @param needsCourse whether its work is on a teacher's own course
 * @param asPosted whether it is the file that the teacher posted, and not one made from that
 * @param changed the time of its newest file
 */
record Upload(
        DiskOrArchiveEntry node,
        String place,
        PlatformFileName name,
        Optional<Assignment> assignment,
        String receiptName,
        List<String> classNames,
        Set<Exercise> worked,
        boolean needsCourse,
        boolean asPosted,
        FileTime changed) {
    /** What a browser, a file manager or a platform adds to the second file of one name. */
    static final String COPY = "(?: ?\\((\\d{1,4})\\)|[ _-]+(\\d{1,2})|[ _-]+(?i:copy)(?: \\d+)?)";

    private static final Pattern COPY_AT_END = Pattern.compile(COPY + "$");
    private static final Pattern RECEIPT = Pattern.compile("\\AName: (.+) \\(");

    static Upload of(
            DiskOrArchiveEntry node, String place, PlatformFileName name, List<Exercise> course) {
        AnswerFinder finder = new AnswerFinder();
        NestedFileCollector collected = finder.add(node, name.file());
        List<Assignment> said =
                collected.items().stream()
                        .filter(it -> it.name().equals(Assignment.FILE))
                        .flatMap(it -> Assignment.parse(it.text()).stream())
                        .distinct()
                        .toList();
        Optional<Assignment> assignment = said.stream().findFirst().filter(_ -> said.size() == 1);
        List<Exercise> assigned = new ArrayList<>(course);
        assignment.ifPresent(set -> assigned.removeIf(it -> !set.exercises().contains(it.id())));
        FileTime own =
                node instanceof DiskOrArchiveEntry.File file
                        ? file.modified()
                        : FileTime.fromMillis(0);
        return new Upload(
                node,
                place,
                name,
                assignment,
                receiptName(node, name),
                AnswerFinder.isJava(node.name()) ? finder.classNames() : List.of(),
                course.stream().filter(finder::hasWorkOn).collect(Collectors.toSet()),
                assignment.filter(it -> !it.course().isEmpty()).isPresent()
                        || finder.isOnlyInATeachersCourse(assigned),
                assignment.filter(Assignment::isPosted).isPresent()
                        && collected.items().stream()
                                .allMatch(it -> it.name().equals(Assignment.FILE)),
                collected.items().stream()
                        .map(WorkFile::modified)
                        .max(Comparator.naturalOrder())
                        .orElse(own));
    }

    private static String receiptName(DiskOrArchiveEntry node, PlatformFileName name) {
        if (name.platform() != PlatformFileName.Platform.BLACKBOARD
                || !name.file().equals(".txt")) {
            return "";
        }
        return NestedFileCollector.of(node, _ -> true).items().stream()
                .flatMap(it -> RECEIPT.matcher(it.text()).results())
                .map(it -> LearnerNames.tidy(it.group(1)))
                .findFirst()
                .orElse("");
    }

    String fileName() {
        return LearnerNames.tidy(node.name());
    }

    /** The name that the learner gave it, without its ending. */
    String stem() {
        return node instanceof DiskOrArchiveEntry.Folder ? name.file() : stem(name.file());
    }

    static String stem(String file) {
        return file.replaceFirst(
                "(?i)(\\.(backtrack|zip|tar|java))*\\.(backtrack|[a-z\\d]{1,5})$", "");
    }

    /** 0 for "Name", and 2 for "Name (2)" or "Name-2". */
    static int copyNumber(String stem) {
        Matcher copy = COPY_AT_END.matcher(stem);
        if (!copy.find()) {
            return 0;
        }
        String number = copy.group(1) == null ? copy.group(2) : copy.group(1);
        return number == null ? 1 : Integer.parseInt(number);
    }

    static String withoutCopyNumber(String stem) {
        return COPY_AT_END.matcher(stem).replaceFirst("");
    }

    /** The name in its assignment, or "". */
    String packedAs() {
        return assignment.map(Assignment::learner).orElse("");
    }

    /**
     * By the platform's word, or else by the times inside archives. The times of loose files come
     * last, since copying or downloading them sets those.
     */
    static List<Upload> latestFirst(List<Upload> uploads) {
        boolean ordered = uploads.stream().noneMatch(it -> it.name.order().isEmpty());
        boolean packed = uploads.stream().allMatch(it -> NestedFileCollector.isArchive(it.node));
        return uploads.stream()
                .sorted(
                        Comparator.comparing((Upload it) -> ordered ? it.name.order() : "")
                                .thenComparing(it -> packed ? it.changed : FileTime.fromMillis(0))
                                .thenComparingInt(it -> copyNumber(it.stem()))
                                .thenComparing(it -> it.changed)
                                .reversed())
                .toList();
    }
}
