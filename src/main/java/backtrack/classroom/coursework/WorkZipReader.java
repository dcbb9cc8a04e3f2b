package backtrack.classroom.coursework;

import backtrack.workspace.WorkFile;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads what {@link WorkZipWriter} packed. Only the paths of work are taken from it. */
public final class WorkZipReader {
    /** It may have been unzipped and zipped again, inside a folder. */
    private static final Pattern INSIDE =
            Pattern.compile("((?:[^/]+/){0,4}?)(" + WorkFile.PATHS + ")");

    private WorkZipReader() {}

    /** Gives the files of each workspace that is in it, which is usually one, the newest last. */
    public static List<List<WorkFile>> read(Path zip) {
        NestedFileCollector collected =
                new NestedFileCollector(zip, path -> INSIDE.matcher(path).matches());
        collected.requireWhole("Nothing was unpacked.");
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
            throw new CourseworkException(zip + " has no work from backtrack in it.");
        }
        return List.copyOf(workspaces.values());
    }
}
