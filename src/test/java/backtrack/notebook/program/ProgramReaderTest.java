package backtrack.notebook.program;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import backtrack.kernel.protocol.ProgramFile;
import backtrack.lesson.LessonException;
import backtrack.platform.TextEncoding;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

class ProgramReaderTest {
    private static final String MAIN = "public static void main(String[] args) {}";

    @TempDir private Path folder;

    private Path write(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        return Files.writeString(folder.resolve(name), text);
    }

    private static ProgramSources read(Path path) throws LessonException {
        return ProgramReader.read(path, TextEncoding.DETECTED);
    }

    private static List<String> others(Path path) throws LessonException {
        return read(path).others().stream().map(ProgramFile::name).toList();
    }

    @Test
    void aFileLeadsToThoseThatItMentionsInAnyWayAndToNoOthers() throws Exception {
        Path main =
                write(
                        "app/Main.java",
                        """
                        package app;
                        import a.Named;
                        import b.*;
                        import static c.Statics.*;
                        class Main { Beside x; Starred.Inner y; d.e.Full z; // Commented
                            String text = "Quoted"; }
                        """);
        write("app/Beside.java", "package app; class Beside { Further f; Main back; }");
        for (String type :
                "app.Further app.Commented app.Quoted a.Named a.Starred b.Starred b.Unused c.Statics d.e.Full"
                        .split(" ", -1)) {
            write(type.replace('.', '/') + ".java", "class X {}");
        }

        assertThat(read(main).name()).isEqualTo("app/Main.java");
        assertThat(others(main))
                .containsExactlyInAnyOrder(
                        "app/Beside.java",
                        "app/Further.java",
                        "a/Named.java",
                        "b/Starred.java",
                        "c/Statics.java",
                        "d/e/Full.java");
        assertThat(read(main).pathOf("a/Named.java"))
                .isEqualTo(folder.resolve("a/Named.java").toString());
        assertThat(read(main).workingFolder()).isEmpty();
    }

    @Test
    void aPackageThatDoesNotMatchItsFoldersStillFindsItsNeighbours() throws Exception {
        Path main =
                write("hw3/Main.java", "package edu.hw; class Main { Deck d; edu.hw.ui.Menu m; }");
        write("hw3/Deck.java", "package edu.hw; class Deck {}");
        write("hw3/ui/Menu.java", "package edu.hw.ui; public class Menu {}");

        assertThat(others(main)).containsExactlyInAnyOrder("Deck.java", "ui/Menu.java");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "src/", "src/main/java/"})
    void aFolderIsStartedByItsOneMainWhateverItsLayout(String root) throws Exception {
        Path main =
                write(root + "app/Game.java", "package app; class Game { Deck d; " + MAIN + "}");
        write(root + "app/Deck.java", "package app; class Deck { /* " + MAIN + " */ }");
        write("src/test/java/Check.java", "class Check { " + MAIN + "}");
        write(".mvn/Wrapper.java", "class Wrapper { " + MAIN + "}");

        assertThat(read(folder).name()).isEqualTo("app/Game.java");
        assertThat(others(folder)).containsExactly("app/Deck.java");
        assertThat(read(folder).workingFolder()).contains(folder);
        assertThat(ProgramReader.readAtHome(main).workingFolder()).contains(folder);
    }

    @Test
    void aFolderIsSearchedForAClassThatIsNotWhereItsNameSays() throws Exception {
        write("Main.java", "import cards.Deck; class Main { Node n; Deck d; " + MAIN + "}");
        write("Lists.java", "class Lists {} class Node {}");
        write("Deck.java", "package cards; public class Deck {}");

        assertThat(read(folder).others())
                .flatMap(ProgramFile::types)
                .contains("Node", "cards.Deck");
    }

    @Test
    void aFolderWithNoMainOrSeveralSaysWhichFilesToChooseFrom() throws IOException {
        assertThatThrownBy(() -> read(folder))
                .hasMessageContaining("no .java file in this folder,");
        Path solver = write("Solver.java", "class Solver {}");
        assertThatThrownBy(() -> read(folder))
                .hasMessageContainingAll("has a `main` method", solver.toString());
        Path one = write("One.java", "void main() {}");
        Path two = write("more/Two.java", "class Two { " + MAIN + "}");
        assertThatThrownBy(() -> read(folder))
                .hasMessageContainingAll("2 files", one.toString(), two.toString())
                .hasMessageNotContaining("Solver");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            textBlock =
                    """
                    void main() {}                                        | true
                    void main(String args[]) throws Exception {}          | true
                    static void main(final java.lang.String... words) {}  | true
                    void main (String [] a) {}                            | true
                    void main(int n) {}                                   | false
                    void main(String one) {}                              | false
                    interface A { void main(); }                          | false
                    void domain() { main(); }                             | false
                    """)
    void aMainIsKnownByItsSignature(String text, boolean isMain) {
        assertThat(JavaFileOutline.of(text).hasMain()).isEqualTo(isMain);
    }
}
