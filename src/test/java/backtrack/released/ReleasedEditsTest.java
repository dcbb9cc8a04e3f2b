package backtrack.released;

import static backtrack.released.CommandScript.FIXTURES;

import static org.assertj.core.api.Assertions.assertThat;

import backtrack.cli.TestAccount;
import backtrack.kernel.protocol.CellText;
import backtrack.lesson.Course;
import backtrack.lesson.Lesson;
import backtrack.lesson.LessonReader;
import backtrack.notebook.Notebook;
import backtrack.notebook.NotebookCell;
import backtrack.syntax.CellDeclaration;
import backtrack.workspace.LessonEdits;
import backtrack.workspace.Workspace;

import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Version 0.1.0 saved {@code every-cell-edited.zip}, after a comment was added to each cell of each
 * lesson, and a cell of the learner's own to each lesson.
 */
class ReleasedEditsTest {
    @TempDir private static Path home;

    @BeforeAll
    static void unzip() throws IOException {
        TestAccount.unzip(FIXTURES.resolve("every-cell-edited.zip"), home);
    }

    private static LessonEdits saved(String lesson) {
        try (Workspace workspace = Workspace.at(home)) {
            return workspace.load(lesson);
        }
    }

    private static Notebook open(String id, LessonEdits edits) throws Exception {
        Lesson lesson = LessonReader.read(Course.bundled().find(id).orElseThrow().file());
        return new Notebook(
                lesson.cells(), edits, Notebook.Options.WINDOW, new Notebook.Listener() {});
    }

    @ParameterizedTest(name = "{1}")
    @CsvFileSource(resources = "ids.csv", numLinesToSkip = 1)
    void eachEditIsInItsCellOrElseKeptBelowTheLesson(
            String number, String id, String exercises, String cells) throws Exception {
        LessonEdits old = saved(id);
        assertThat(old.sources()).containsKeys(cells.split(" "));
        try (Notebook today = open(id, old);
                Notebook tomorrow = open(id, today.edits())) {
            for (Notebook notebook : List.of(today, tomorrow)) {
                old.sources().forEach((cell, text) -> expectShown(notebook, cell, text));
                assertThat(notebook.cells())
                        .map(NotebookCell::source)
                        .contains("int mine = " + number + ";");
            }
        }
    }

    private static void expectShown(Notebook notebook, String id, String text) {
        NotebookCell cell = notebook.cell(id).or(() -> notebook.cell("kept-" + id)).orElseThrow();
        assertThat(cell.source()).isEqualTo(text);
        assertThat(cell.usesModel())
                .as("an old text is no pass")
                .isEqualTo(cell.task().isPresent());
        assertThat(notebook.cells())
                .filteredOn(it -> it.original().isPresent())
                .flatMap(notebook::learnersAbove)
                .map(CellText::id)
                .doesNotContain("kept-" + id);
    }

    /** A task is left out, since the cells below it use the model answer until it passes. */
    @ParameterizedTest(name = "{1}")
    @CsvFileSource(resources = "ids.csv", numLinesToSkip = 1)
    void anOldTextHasWhatItUsesAndDeclaresWhatTheCellsBelowItUse(String number, String id)
            throws Exception {
        try (Notebook notebook = open(id, saved(id))) {
            List<String> lacking = new ArrayList<>();
            Set<String> declared = new HashSet<>();
            List<CellDeclaration> expected = new ArrayList<>();
            List<CellDeclaration> old =
                    saved(id).sources().values().stream()
                            .flatMap(it -> CellDeclaration.in(it).stream())
                            .toList();
            for (NotebookCell cell : notebook.cells()) {
                if (cell.original().isEmpty() || cell.isMeantToFail()) {
                    continue;
                }
                String lessons = cell.original().orElseThrow().modelSource();
                CellDeclaration.in(cell.usesModel() ? lessons : cell.source())
                        .forEach(it -> declared.add(it.key()));
                Set<String> uses = CellDeclaration.usesIn(lessons);
                expected.stream()
                        .filter(it -> !declared.contains(it.key()) && it.isAmong(uses))
                        .forEach(it -> lacking.add(it.name() + ", for #" + cell.id()));
                if (cell.isEdited() && !cell.usesModel()) {
                    Set<String> oldUses = CellDeclaration.usesIn(cell.source());
                    old.stream()
                            .filter(
                                    it ->
                                            it.isAmong(oldUses)
                                                    && declared.stream()
                                                            .noneMatch(
                                                                    key ->
                                                                            key.split("[ (]", -1)[1]
                                                                                    .equals(
                                                                                            it
                                                                                                    .name())))
                            .forEach(it -> lacking.add(it.name() + ", for the old #" + cell.id()));
                }
                expected.addAll(CellDeclaration.in(lessons));
            }
            assertThat(lacking).as("A cell that has changed its meaning needs a new id").isEmpty();
        }
    }
}
