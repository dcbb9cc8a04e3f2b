package backtrack.cli.tracing;

import static org.assertj.core.api.Assertions.assertThat;

import backtrack.Tiers;
import backtrack.cli.CommandResult;

import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;

import javax.imageio.ImageIO;

class ShowCommandTest {
    private static final String LONG_TIMEOUT = "--timeout=200";
    private static final String EASY =
            "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
    private static final String MEDIUM =
            "1....7.9..3..2...8..96..5....53..9...1..8...26....4...3......1..4......7..7...3..";
    private static final String HARD =
            "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";

    @TempDir private Path folder;

    @ParameterizedTest
    @CsvSource({
        EASY + ",rows,4208",
        EASY + ",fewest,51",
        MEDIUM + ",rows,8969",
        MEDIUM + ",fewest,217",
        HARD + ",rows,49558"
    })
    @Tag(Tiers.RELEASE)
    void aStrategyMakesItsKnownNumberOfPlacements(String givens, String strategy, int placements)
            throws IOException {
        CommandResult shown =
                CommandResult.withInput(
                        givens, "show", "-", "--json", "--strategy", strategy, LONG_TIMEOUT);
        assertThat(shown.status()).as(shown.err()).isZero();
        assertThat(shown.json().getFirst())
                .containsEntry("puzzle", "sudoku")
                .containsEntry("givens", givens)
                .containsEntry("placements", placements)
                .hasEntrySatisfying(
                        "solution",
                        it -> assertThat(it).asString().matches(givens.replace(".", "[1-9]")));
    }

    @Test
    void eightQueensTake113Placements() throws IOException {
        assertThat(
                        CommandResult.of(
                                        "show",
                                        "queens",
                                        "--variant",
                                        "classic",
                                        "--json",
                                        LONG_TIMEOUT)
                                .json()
                                .getFirst())
                .containsEntry("placements", 113)
                .containsEntry("solution", List.of(0, 4, 7, 5, 2, 6, 1, 3));
    }

    @Test
    void aPipeGetsTheFirstMovesAndTheEnd() throws IOException {
        Path file = Files.writeString(folder.resolve("my board.txt"), "AABB\nACBB\nCCDB\nCDDD\n");
        CommandResult shown = CommandResult.of("show", file, "--terminal", LONG_TIMEOUT);
        assertThat(shown.status()).isZero();
        assertThat(shown.out())
                .containsSubsequence(
                        "[Q] a  b  b", "Row 0, column 0", "!Q!", "the puzzle is solved", "placed")
                .doesNotContain("\033");
    }

    @Test
    void aPictureShowsTheMoveThatWasAskedFor() throws IOException {
        Path file = folder.resolve("board.png");
        CommandResult shown =
                CommandResult.of(
                        "show",
                        "queens",
                        "--png",
                        file,
                        "--move",
                        2,
                        "--terminal",
                        "--workspace",
                        folder,
                        LONG_TIMEOUT);
        assertThat(shown.status()).as(shown.err()).isZero();
        assertThat(shown.out()).containsOnlyOnce("Row ").contains("Row 1, column 0", "!Q!");
        BufferedImage picture = ImageIO.read(file.toFile());
        int[] pixels =
                picture.getRGB(
                        0, 0, picture.getWidth(), picture.getHeight(), null, 0, picture.getWidth());
        int regionA = 0xffa6ccf2;
        int rejected = 0xffcf222e;
        assertThat(Arrays.stream(pixels).filter(it -> it == regionA).count()).isGreaterThan(3000);
        assertThat(Arrays.stream(pixels).filter(it -> it == rejected).count()).isGreaterThan(100);
    }

    @Test
    void aPictureThatCannotBeSavedIsExplained() throws IOException {
        Path file = Files.createFile(folder.resolve("taken")).resolve("board.png");
        CommandResult shown =
                CommandResult.of(
                        "show",
                        "sudoku",
                        "--size",
                        4,
                        "--png",
                        file,
                        "--workspace",
                        folder,
                        LONG_TIMEOUT);
        assertThat(shown.status()).isEqualTo(2);
        assertThat(shown.err()).contains("board.png", "is a file, not a folder").hasLineCount(1);
    }

    @Test
    void aSearchThatFindsNothingAnswersNo() throws IOException {
        CommandResult shown =
                CommandResult.of(
                        "show",
                        "queens",
                        "--variant",
                        "classic",
                        "--size",
                        3,
                        "--json",
                        LONG_TIMEOUT);
        assertThat(shown.status()).isEqualTo(1);
        assertThat(shown.json().getFirst()).containsEntry("solution", null);
    }

    @Test
    void givensThatClashAreNamed() {
        CommandResult shown = CommandResult.withInput("1..1............", "show", "-");
        assertThat(shown.status()).isEqualTo(1);
        assertThat(shown.err()).contains("row 0, column 0 and row 0, column 3");
    }

    @Test
    void aFaultInAFileIsGivenItsLine() throws IOException {
        Path file = Files.writeString(folder.resolve("homework.txt"), ".3..\n...\n2.3.\n..12\n");
        CommandResult shown = CommandResult.of("show", file);
        assertThat(shown.status()).isEqualTo(2);
        assertThat(shown.err())
                .contains("homework.txt, line 2: this row has 3 cells")
                .hasLineCount(1);
    }
}
