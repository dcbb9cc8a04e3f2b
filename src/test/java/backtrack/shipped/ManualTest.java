package backtrack.shipped;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class ManualTest {
    @Test
    void commandsAreFoundInBlocksAndInProse() {
        String page =
                """
                backtrack is a notebook. Try `./backtrack play queens`, `check` or `check sets`.
                ----
                ./backtrack run sets > out.txt   # a comment
                $ backtrack verify course
                ok      `check this`
                mvn verify
                ----
                |`backtrack show queens\\|sudoku` |Not `backtrack.cmd`.
                """;

        assertThat(Manual.read("page", page.lines().toList()))
                .map(Object::toString)
                .containsExactly(
                        "page:1: backtrack play queens",
                        "page:1: backtrack check sets",
                        "page:3: backtrack run sets > out.txt",
                        "page:4: backtrack verify course",
                        "page:6: mvn verify",
                        "page:8: backtrack show queens|sudoku");
    }
}
