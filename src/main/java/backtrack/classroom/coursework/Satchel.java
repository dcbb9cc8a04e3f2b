package backtrack.classroom.coursework;

import backtrack.classroom.coursework.Parcel.Item;
import backtrack.exercise.Assignment;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Packs a learner's work in one zip, to hand in or to carry. {@link Unpacking} is the way back. */
public final class Satchel {
    /** A name that stays in its folder on any system: never {@code ..} or a drive. */
    private static final String NAME = "[\\p{L}\\d_][\\p{L}\\p{M}\\d_.() -]{0,150}";

    /** Where in a workspace the learner's own work is. The rest the kit can make again. */
    static final Pattern WORK =
            Pattern.compile(
                    ("(courses/NAME/)?(exercises/NAME/src(/NAME){1,8}\\.java|progress\\.json)"
                         + "|(lessons|games)/[\\w-]{1,150}\\.json|puzzles/NAME\\.txt|assignment\\.json")
                            .replace("NAME", NAME));

    private Satchel() {}

    /** After the learner, if the workspace was assigned to one. */
    public static String usualName(Path workspace) {
        return Assignment.in(workspace)
                        .map(it -> Names.forFile(it.learner()))
                        .orElse("backtrack-work")
                + ".zip";
    }

    /**
     * Gives how many files it packed. A file that it replaces is kept in the workspace's backups,
     * since it may hold work that was never unpacked.
     */
    public static int pack(Path workspace, Path zip) {
        List<Item> work = work(workspace);
        Output.reserve(zip);
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream out = new ZipOutputStream(bytes)) {
            for (Item item : work) {
                out.putNextEntry(new ZipEntry(item.path).setLastModifiedTime(item.modified));
                out.write(item.bytes);
            }
            if (Files.exists(zip)) {
                Path backups = Files.createDirectories(workspace.resolve("backups"));
                String name = Files.getLastModifiedTime(zip).toMillis() + "-" + zip.getFileName();
                Files.copy(zip, backups.resolve(name), StandardCopyOption.REPLACE_EXISTING);
            }
        } catch (IOException e) {
            throw CourseworkException.cannotWrite(zip, e);
        }
        Output.bytes(zip, bytes.toByteArray());
        return work.size();
    }

    private static List<Item> work(Path workspace) {
        Parcel parcel = Parcel.withoutItsZips(workspace, path -> WORK.matcher(path).matches());
        if (parcel.items().isEmpty()) {
            throw new CourseworkException(
                    "There is no work in " + workspace + ". Name your workspace with --workspace.");
        }
        parcel.requireWhole("Nothing was packed.");
        return parcel.items().stream().sorted(Comparator.comparing(it -> it.path)).toList();
    }
}
