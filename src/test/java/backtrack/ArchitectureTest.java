package backtrack;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.belongToAnyOf;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import static org.assertj.core.api.Assertions.assertThat;

import backtrack.puzzle.Census;
import backtrack.puzzle.Difficulty;
import backtrack.puzzle.Generator;
import backtrack.puzzle.Hint;
import backtrack.puzzle.PuzzleId;
import backtrack.puzzle.PuzzleReader;
import backtrack.puzzle.PuzzleText;
import backtrack.puzzle.Samples;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;

import org.junit.jupiter.api.Test;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

class ArchitectureTest {
    /** Each may use only those before it. */
    private static final List<String> LAYERS =
            List.of(
                    "platform",
                    "syntax",
                    "puzzle",
                    "trace",
                    "run",
                    "search",
                    "kernel",
                    "api",
                    "lesson",
                    "drawing",
                    "workspace",
                    "notebook",
                    "exercise",
                    "classroom",
                    "doctor",
                    "ui",
                    "terminal",
                    "cli");

    /** The rooms that only the worker's JVM loads. Cells call {@code api} there too. */
    private static final String[] WORKER =
            Stream.of("worker", "compile", "diagnostics", "effects", "junit", "fx")
                    .map(room -> "backtrack.kernel." + room)
                    .toArray(String[]::new);

    private static final Class<?>[] PUZZLE_ENTRY_POINTS = {
        Census.class,
        Difficulty.class,
        Generator.class,
        Hint.class,
        PuzzleId.class,
        PuzzleReader.class,
        PuzzleText.class,
        Samples.class
    };

    private static final JavaClasses KIT =
            new ClassFileImporter()
                    .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
                    .importPackages("backtrack");

    @Test
    void everyClassIsInALayer() {
        classes().should().resideInAnyPackage(packages(LAYERS)).check(KIT);
    }

    @Test
    void aLayerUsesOnlyThoseBeforeIt() {
        for (int split = 1; split < LAYERS.size(); split++) {
            noClasses()
                    .that()
                    .resideInAnyPackage(packages(LAYERS.subList(0, split)))
                    .should()
                    .dependOnClassesThat()
                    .resideInAnyPackage(packages(LAYERS.subList(split, LAYERS.size())))
                    .check(KIT);
        }
    }

    @Test
    void onlyTheWindowsAndTheWorkerUseJavaFx() {
        noClasses()
                .that()
                .resideOutsideOfPackages(packages(List.of("ui", "api", "kernel")))
                .should()
                .dependOnClassesThat()
                .resideInAPackage("javafx..")
                .check(KIT);
    }

    /**
     * The entry points must stay beside the puzzles' model, though they call the rooms above it.
     */
    @Test
    void noRoomsUseEachOther() {
        slices().matching("backtrack.(**)")
                .should()
                .beFreeOfCycles()
                .ignoreDependency(
                        belongToAnyOf(PUZZLE_ENTRY_POINTS), resideInAPackage("backtrack.puzzle.*"))
                .check(KIT);
    }

    @Test
    void theClientKnowsTheWorkerOnlyByTheProtocol() {
        noClasses()
                .that()
                .resideOutsideOfPackages(WORKER)
                .and()
                .resideOutsideOfPackage("backtrack.api")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(WORKER)
                .check(KIT);
        noClasses()
                .that()
                .resideInAnyPackage(WORKER)
                .should()
                .dependOnClassesThat()
                .resideInAPackage("backtrack.kernel.client")
                .check(KIT);
    }

    @Test
    void noTwoFilesShareAName() throws IOException {
        try (Stream<Path> main = Files.walk(Path.of("src/main/java"));
                Stream<Path> test = Files.walk(Path.of("src/test/java"))) {
            assertThat(
                            Stream.concat(main, test)
                                    .map(it -> it.getFileName().toString())
                                    .filter(it -> it.matches("[A-Z].*")))
                    .isNotEmpty()
                    .doesNotHaveDuplicates();
        }
    }

    private static String[] packages(List<String> layers) {
        return layers.stream().map(layer -> "backtrack." + layer + "..").toArray(String[]::new);
    }
}
