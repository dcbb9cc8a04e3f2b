import javafx.scene.control.Label;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

import support.Boards;
import support.Example;
import support.Screen;

import java.util.ArrayList;
import java.util.List;

@ExtendWith(Screen.class)
class RegionLegendTest {
    private static final String[] BOARD = {"AAAAB", "CCAAB", "CCDAB", "CCDEB", "CCEEB"};

    @Test
    void startsWithALetterForEachRegion() {
        open(BOARD);
    }

    @Test
    void marksTheRegionsThatHaveAQueen() {
        draw(open(BOARD), BOARD, List.of(4, 0));
    }

    @Test
    void unmarksARegionWhoseQueenHasGone() {
        RegionLegend legend = open(BOARD);
        draw(legend, BOARD, List.of(0, 4, 2));
        draw(legend, BOARD, List.of(0));
    }

    @Test
    void eachLegendKeepsItsOwnBoard() {
        String[] large = Boards.solvable(7, 1);
        RegionLegend first = open(large);
        RegionLegend second = open(BOARD);
        draw(first, large, Boards.opening(large, 4, 1));
        draw(second, BOARD, List.of(2));
    }

    private static RegionLegend open(String[] regions) {
        Example example = Example.of("new RegionLegend(regions)").on(regions);
        RegionLegend legend = example.run(() -> new RegionLegend(regions));
        Screen.show(legend.pane);
        expectTexts(example, legend, regions, List.of());
        return legend;
    }

    private static void draw(RegionLegend legend, String[] regions, List<Integer> queens) {
        Example example = Example.of("draw(%s)", queens).on(regions, queens);
        example.perform(() -> legend.draw(queens));
        expectTexts(example, legend, regions, queens);
    }

    private static void expectTexts(
            Example example, RegionLegend legend, String[] regions, List<Integer> queens) {
        List<String> expected = new ArrayList<>();
        for (char letter = 'A'; letter < 'A' + regions.length; letter++) {
            String text = "" + letter;
            for (int row = 0; row < queens.size(); row++) {
                if (regions[row].charAt(queens.get(row)) == letter) text += ": done";
            }
            expected.add(text);
        }
        List<String> texts = new ArrayList<>();
        for (var node : legend.pane.getChildren()) {
            if (node instanceof Label label) texts.add(label.getText());
        }
        example.expect("the Labels say", expected, texts);
    }
}
