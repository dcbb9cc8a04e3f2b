package backtrack.exercise;

import backtrack.kernel.protocol.AnswerWithTests;
import backtrack.syntax.JavaLexer;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The other Java files in an answer's folder, whose classes the answer may use. */
public final class AnswerSiblingFiles {
    /** Of more files than this beside one answer, the rest are not looked at. */
    public static final int MOST = 100;

    private static final Pattern PACKAGE = Pattern.compile("(?m)^\\h*package\\h+([\\w.]+)\\h*;");

    private AnswerSiblingFiles() {}

    public static List<Path> paths(Path answer) {
        try (Stream<Path> all = Files.list(answer.toAbsolutePath().resolveSibling(""))) {
            return all.filter(it -> String.valueOf(it.getFileName()).matches("[^.].*\\.java"))
                    .filter(it -> !it.getFileName().equals(answer.getFileName()))
                    .filter(it -> Files.isRegularFile(it, LinkOption.NOFOLLOW_LINKS))
                    .sorted()
                    .limit(MOST)
                    .toList();
        } catch (IOException | UncheckedIOException _) {
            return List.of();
        }
    }

    public static List<AnswerWithTests.Source> beside(Path answer) {
        List<AnswerWithTests.Source> helpers = new ArrayList<>();
        for (Path file : paths(answer)) {
            try {
                helpers.add(ExerciseCatalogue.source(file));
            } catch (ExerciseException _) {
                // If the answer needs it, the compiler names the class that is missing.
            }
        }
        return helpers;
    }

    /**
     * An IDE adds a {@code package} line to a file in a folder, but the tests are in no package.
     * Such lines, and imports from those packages, become spaces so that every place stays put.
     */
    static List<AnswerWithTests.Source> inNoPackage(List<AnswerWithTests.Source> files) {
        String imports =
                files.stream()
                        .flatMap(
                                it -> PACKAGE.matcher(JavaLexer.code(it.text())).results().limit(1))
                        .map(
                                it ->
                                        "|^\\h*import\\h+"
                                                + Pattern.quote(it.group(1))
                                                + "\\.(\\w+|\\*);")
                        .distinct()
                        .collect(Collectors.joining());
        Pattern lines = Pattern.compile(PACKAGE + imports);
        return files.stream()
                .map(it -> new AnswerWithTests.Source(it.name(), JavaLexer.erase(lines, it.text())))
                .toList();
    }
}
