package backtrack;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;

import org.junit.jupiter.api.Test;

import java.util.List;

class ArchitectureTest {
    /** Each may use only those before it. */
    private static final List<String> LAYERS =
            List.of(
                    "platform",
                    "puzzle",
                    "trace",
                    "search",
                    "kernel",
                    "api",
                    "lesson",
                    "workspace",
                    "notebook",
                    "exercise",
                    "ui",
                    "classroom",
                    "cli");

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

    private static String[] packages(List<String> layers) {
        return layers.stream().map(layer -> "backtrack." + layer + "..").toArray(String[]::new);
    }
}
