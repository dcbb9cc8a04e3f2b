package backtrack.classroom.coursework;

import backtrack.exercise.Assignment;
import backtrack.workspace.AnswerVersions;
import backtrack.workspace.WorkFile;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads what {@link WorkZipWriter} packed. Only the paths of work are taken from it. */
public final class WorkZipReader {
    /** It may have been unzipped and zipped again, inside a folder. */
    private static final Pattern INSIDE =
            Pattern.compile("((?:[^/]+/){0,4}?)(" + WorkFile.PATHS + ")");

    /** Each is forced to the disk by itself. A whole course's work is a few hundred. */
    static final int MOST_FILES = 5_000;

    private static final int MOST_ASSIGNMENTS = 500;

    private WorkZipReader() {}

    /** Whether it looks like one under any name, or like one that a browser has unzipped. */
    public static boolean isOne(Path file) {
        return NestedFileCollector.isArchive(DiskOrArchiveEntry.at(file))
                || Assignment.in(file).filter(Assignment::isPosted).isPresent();
    }

    /** Whether a file that was packed under this path is read again. */
    static boolean takes(String path) {
        return WorkFile.PATHS.matcher(path).matches() && NestedFileCollector.readsAsAFile(path);
    }

    /** Gives the files of each workspace that is in it, which is usually one, the newest last. */
    public static List<List<WorkFile>> read(Path zip) {
        if (!Files.exists(zip)) {
            throw new CourseworkException(zip + ": there is no such file.");
        }
        NestedFileCollector collected =
                new NestedFileCollector(zip, path -> INSIDE.matcher(path).matches());
        collected.requireWhole("Nothing was unpacked.");
        if (collected.items().size() > MOST_FILES) {
            throw refusal(zip, "it holds over " + MOST_FILES + " files of work, the limit");
        }
        Map<String, List<WorkFile>> workspaces = new LinkedHashMap<>();
        for (WorkFile item :
                collected.items().stream()
                        .sorted(Comparator.comparing(WorkFile::modified))
                        .toList()) {
            Matcher inside = INSIDE.matcher(item.path());
            if (inside.matches()) {
                List<WorkFile> work = workspaces.remove(inside.group(1));
                work = work == null ? new ArrayList<>() : work;
                work.add(item.movedTo(inside.group(2)));
                workspaces.put(inside.group(1), work);
            }
        }
        if (workspaces.isEmpty()) {
            throw new CourseworkException(zip + " has no assignment or work from backtrack in it.");
        }
        workspaces.values().forEach(work -> requireWritable(zip, work));
        requireOneLearner(zip, workspaces.values().stream().flatMap(List::stream).toList());
        return List.copyOf(workspaces.values());
    }

    /** So that nothing is half unpacked. */
    private static void requireWritable(Path zip, List<WorkFile> work) {
        TreeSet<String> paths = new TreeSet<>(work.stream().map(WorkFile::path).toList());
        for (WorkFile file : work) {
            String next = paths.ceiling(file.path() + "/");
            if (next != null && next.startsWith(file.path() + "/")) {
                throw refusal(zip, file.path() + " is both a file and a folder in it");
            } else if (file.path().equals(Assignment.FILE)
                    && work.stream()
                            .allMatch(
                                    it ->
                                            it.exercise().isEmpty()
                                                    && !it.path().equals(AnswerVersions.FILE))
                    && Assignment.parse(file.text()).isEmpty()) {
                throw refusal(zip, "its " + Assignment.FILE + " is damaged");
            }
        }
    }

    private static void requireOneLearner(Path zip, List<WorkFile> work) {
        List<Assignment> all = Assignment.among(work);
        if (all.size() > MOST_ASSIGNMENTS) {
            throw refusal(zip, "it holds over " + MOST_ASSIGNMENTS + " assignments, the limit");
        } else if (all.stream().anyMatch(one -> all.stream().anyMatch(one::isAnotherLearners))) {
            throw refusal(zip, "it holds several learners' work, which is for 'backtrack grade'");
        }
    }

    private static CourseworkException refusal(Path zip, String why) {
        return new CourseworkException(
                LearnerNames.tidy(zip.getFileName() + ": " + why) + ". Nothing was unpacked.");
    }
}
