package backtrack.classroom.coursework;

import static org.assertj.core.api.Assertions.assertThat;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LearnerNamesTest {
    @ParameterizedTest
    @CsvSource({"Élève 1, Élève-1", "Öğrenci İ, Ögrenci-I", "Ученик 3, 3", "学生, learner"})
    void aFilesNameHasOnlyTheLettersThatTheSystemCanStore(String name, String file) {
        assertThat(LearnerNames.forFile(name, ISO_8859_1.newEncoder()::canEncode)).isEqualTo(file);
    }
}
