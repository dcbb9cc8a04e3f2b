package backtrack.workspace;

import backtrack.lesson.TextDigest;
import backtrack.platform.OutputFile;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;

/**
 * Every {@link WorkFile#version} of an answer, and every text of a lesson's cell, that a workspace
 * has packed or been brought. If one side has already seen the other's answer, its own came later,
 * whatever the clocks say.
 */
public record AnswerVersions(Set<String> seen) {
    public static final String FILE = "versions.json";
    public static final AnswerVersions NONE = new AnswerVersions(Set.of());

    public AnswerVersions {
        seen = Set.copyOf(seen);
    }

    /** None if the file is missing or damaged, and then the clocks decide. */
    public static AnswerVersions in(Path workspace) {
        return among(
                Files.isRegularFile(workspace.resolve(FILE))
                        ? List.of(WorkFile.read(workspace, FILE))
                        : List.of());
    }

    /** Those of the file of versions among these. */
    public static AnswerVersions among(List<WorkFile> work) {
        Set<String> seen = new HashSet<>();
        for (WorkFile file : work) {
            try {
                if (file.path().equals(FILE)) {
                    seen.addAll(JsonFields.parse(file.bytes()).texts("seen"));
                }
            } catch (JsonFields.DamageException _) {
                // The clocks decide.
            }
        }
        return new AnswerVersions(seen);
    }

    /** Those that the answers and the lessons' cells among these are at now. */
    public static AnswerVersions ofAnswers(List<WorkFile> work) {
        Set<String> seen = new HashSet<>();
        work.stream().filter(it -> !it.exercise().isEmpty()).forEach(it -> seen.add(it.version()));
        return new AnswerVersions(seen).and(ofCells(work));
    }

    /** The same for the cells alone. */
    public static AnswerVersions ofCells(List<WorkFile> work) {
        Set<String> seen = new HashSet<>();
        for (WorkFile file : work) {
            if (file.is("lessons/" + file.name())) {
                LessonEdits edits = ImportedWorkMerge.edits(file).orElse(LessonEdits.NONE);
                BiConsumer<String, String> add = (id, text) -> seen.add(version(file, id, text));
                edits.sources().forEach(add);
                edits.results().passed().forEach(add);
                edits.scratch().forEach(cell -> add.accept(cell.id(), cell.source()));
            }
        }
        return new AnswerVersions(seen);
    }

    private static String version(WorkFile lesson, String cell, String text) {
        return TextDigest.of(lesson.name() + "\n" + cell + "\n" + text).substring(0, 16);
    }

    boolean has(WorkFile lesson, String cell, String text) {
        return seen.contains(version(lesson, cell, text));
    }

    public boolean has(WorkFile answer) {
        return seen.contains(answer.version());
    }

    public AnswerVersions and(AnswerVersions other) {
        Set<String> all = new HashSet<>(seen);
        all.addAll(other.seen);
        return new AnswerVersions(all);
    }

    public byte[] bytes() {
        return JsonFields.bytes(Map.of("seen", seen.stream().sorted().toList()));
    }

    /** Adds these to what a workspace has seen. */
    public void addTo(Path workspace) {
        AnswerVersions before = in(workspace);
        if (!before.seen.containsAll(seen)) {
            OutputFile.replace(workspace.resolve(FILE), and(before).bytes());
        }
    }
}
