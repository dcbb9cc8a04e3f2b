package backtrack.notebook.program;

import backtrack.lesson.LessonException;
import backtrack.lesson.SourceLocation;
import backtrack.lesson.TextFileReader;

import org.jspecify.annotations.Nullable;

import java.io.IOException;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * The Java files under a folder, and the one of them that has a {@code main}.
 *
 * @param byType the files that declare each class, wherever they are
 */
record ProgramFolder(Path main, Map<String, List<Path>> byType) {
    private static final int MOST_FILES = 1_000;
    private static final int MOST_ENTRIES = 20_000;
    private static final int MOST_LISTED = 10;

    /** A build's copies and its tools have a {@code main} of their own at times. */
    private static final Set<String> NOT_SOURCE =
            Set.of("target", "build", "out", "bin", "node_modules", "__MACOSX");

    static ProgramFolder read(Path folder) throws LessonException {
        Map<Path, JavaFileOutline> outlines = new TreeMap<>();
        for (Path file : javaFiles(folder)) {
            // One that cannot be read is reported if the program turns out to need it.
            TextFileReader.tryRead(file)
                    .ifPresent(text -> outlines.put(file, JavaFileOutline.of(text)));
        }
        Map<String, List<Path>> byType = new HashMap<>();
        List<Path> mains = new ArrayList<>();
        outlines.forEach(
                (file, outline) -> {
                    for (String type : outline.types()) {
                        byType.computeIfAbsent(type, _ -> new ArrayList<>())
                                .add(file.toAbsolutePath().normalize());
                    }
                    if (outline.hasMain()) {
                        mains.add(file);
                    }
                });
        if (mains.stream().anyMatch(it -> !isAside(folder.relativize(it)))) {
            mains.removeIf(it -> isAside(folder.relativize(it)));
        }
        if (outlines.isEmpty()) {
            throw refusal(folder, "there is no .java file in this folder, or in those under it.");
        } else if (mains.isEmpty()) {
            throw refusal(
                    folder,
                    "no .java file in this folder has a `main` method. Add one, or open the file"
                            + " that has the solver:"
                            + list(List.copyOf(outlines.keySet())));
        } else if (mains.size() > 1) {
            throw refusal(
                    folder,
                    mains.size()
                            + " files in this folder have a `main` method. Open the one to run:"
                            + list(mains));
        }
        return new ProgramFolder(mains.getFirst(), byType);
    }

    private static boolean isAside(Path file) {
        return file.startsWith("src/test") || NOT_SOURCE.contains(file.getName(0).toString());
    }

    private static String list(List<Path> files) {
        return files.stream()
                        .limit(MOST_LISTED)
                        .map(it -> "\n  " + it)
                        .collect(Collectors.joining())
                + (files.size() > MOST_LISTED
                        ? "\n  … and " + (files.size() - MOST_LISTED) + " more"
                        : "");
    }

    private static List<Path> javaFiles(Path folder) throws LessonException {
        List<Path> files = new ArrayList<>();
        var visitor =
                new SimpleFileVisitor<Path>() {
                    int entries;

                    @Override
                    public FileVisitResult preVisitDirectory(Path at, BasicFileAttributes about) {
                        return entries++ > 0 && isHidden(at)
                                ? FileVisitResult.SKIP_SUBTREE
                                : goOn();
                    }

                    @Override
                    public FileVisitResult visitFile(Path file, BasicFileAttributes about) {
                        entries++;
                        if (file.toString().endsWith(".java") && !isHidden(file)) {
                            files.add(file.normalize());
                        }
                        return goOn();
                    }

                    @Override
                    public FileVisitResult visitFileFailed(Path file, IOException why) {
                        return goOn();
                    }

                    @Override
                    public FileVisitResult postVisitDirectory(Path at, @Nullable IOException why) {
                        return goOn();
                    }

                    FileVisitResult goOn() {
                        return entries > MOST_ENTRIES || files.size() > MOST_FILES
                                ? FileVisitResult.TERMINATE
                                : FileVisitResult.CONTINUE;
                    }
                };
        try {
            // With the dot, a folder that is itself a link is entered.
            Files.walkFileTree(folder.resolve("."), visitor);
        } catch (IOException _) {
            throw refusal(folder, "this folder cannot be read. Check its permissions.");
        }
        if (visitor.goOn() == FileVisitResult.TERMINATE) {
            throw refusal(
                    folder,
                    "this folder is over the limit of 1,000 .java files, or 20,000 files in all."
                            + " Open the program's own folder, or the file with its `main`.");
        }
        return files;
    }

    private static boolean isHidden(Path path) {
        return String.valueOf(path.getFileName()).startsWith(".");
    }

    private static LessonException refusal(Path folder, String why) {
        return new LessonException(new SourceLocation(folder.toString(), 0), why);
    }
}
