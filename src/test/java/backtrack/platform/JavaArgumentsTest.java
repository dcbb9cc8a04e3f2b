package backtrack.platform;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

class JavaArgumentsTest {
    private static final Charset WESTERN = Charset.forName("windows-1252");
    private static final Path ROOT = Path.of("/").toAbsolutePath();

    private static JavaArguments in(String folder, String shortName) {
        return new JavaArguments(
                WESTERN,
                ROOT.resolve(folder),
                _ -> Optional.of(shortName).filter(it -> !it.isEmpty()).map(ROOT::resolve));
    }

    @Test
    void theKitsOwnArgumentsGetTheirLettersBack() {
        List<String> typed =
                List.of(
                        "java",
                        "-cp",
                        "lib\\*",
                        "Main",
                        "grade",
                        "Иван.zip",
                        "*.csv",
                        "Пётр.zip",
                        "Łódź");
        String[] received = {"grade", "????.zip", "a.csv", "b.csv", "????.zip", "Lódz"};
        assertThat(JavaArguments.restore(received, typed))
                .containsExactly("grade", "Иван.zip", "a.csv", "b.csv", "Пётр.zip", "Łódź");
        assertThat(JavaArguments.restore(received, List.of())).isEqualTo(received);
    }

    @Test
    void aPathWithinTheCodePageIsPassedAsItIs() {
        Path jar = ROOT.resolve("Users/Zoé/kit.jar");
        assertThat(in("Temp", "Users/ZO~1/kit.jar").spell(jar)).isEqualTo(jar.toString());
    }

    @Test
    void anyOtherGoesByItsShortName() {
        assertThat(in("Temp", "Users/UKASZ~1/kit.jar").spell(ROOT.resolve("Users/Łukasz/kit.jar")))
                .isEqualTo(ROOT.resolve("Users/UKASZ~1/kit.jar").toString());
    }

    @Test
    void withNoShortNamesItGoesByTheWayThere() {
        assertThat(
                        in("Users/Иван/Documents", "")
                                .spell(ROOT.resolve("Users/Иван/Downloads/kit.jar")))
                .isEqualTo(Path.of("./../Downloads/kit.jar").toString());
    }

    @Test
    void aPathThatCannotBePassedIsNamed() {
        assertThatThrownBy(() -> in("Temp", "").spell(ROOT.resolve("Users/Иван/kit.jar")))
                .hasMessageContaining("Иван")
                .hasMessageContaining("installer");
    }
}
