package backtrack.notebook.program;

import backtrack.kernel.protocol.CellProblem;
import backtrack.kernel.protocol.ProgramFile;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/**
 * A program's text, as it was read.
 *
 * @param name of the file that it starts in, which tells a script from a source file
 * @param others the files that it may need
 * @param paths where each file is, by its name, written as the user would write it
 * @param missing where a class that it mentions would be, if someone wrote it
 * @param resources the folders in which {@code getResource} looks
 * @param workingFolder where it runs, if that is not where the kit does
 */
public record ProgramSources(
        String name,
        String text,
        List<ProgramFile> others,
        Map<String, Path> paths,
        List<Path> missing,
        List<Path> resources,
        Optional<Path> workingFolder) {
    /** A text that stands alone. */
    public static ProgramSources of(String name, String text) {
        return new ProgramSources(
                name, text, List.of(), Map.of(), List.of(), List.of(), Optional.empty());
    }

    public static boolean isScript(String name) {
        return name.toLowerCase(Locale.ROOT).endsWith(".jsh");
    }

    /** The file that it starts in, without its folders. */
    public String title() {
        return name.substring(name.lastIndexOf('/') + 1);
    }

    /** The name of a problem's file. */
    public String fileOf(CellProblem problem) {
        return problem.file().isEmpty() ? name : problem.file();
    }

    public String pathOf(String file) {
        return paths.containsKey(file) ? paths.get(file).toString() : file;
    }

    public String textOf(String file) {
        return others.stream()
                .filter(it -> it.name().equals(file))
                .map(ProgramFile::text)
                .findFirst()
                .orElse(text);
    }

    /** The text of all its files. */
    public String allText() {
        return others.stream().map(ProgramFile::text).reduce(text, (all, one) -> all + "\n" + one);
    }
}
