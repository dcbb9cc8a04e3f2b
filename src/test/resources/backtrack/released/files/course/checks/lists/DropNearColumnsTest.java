import org.junit.jupiter.api.Test;

import support.Example;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;

class DropNearColumnsTest {
    @Test
    void dropsHerColumnAndTheOneOnEachSide() {
        expect(List.of(0, 1, 2, 3, 4), 2);
    }

    @Test
    void aQueenAtTheEdgeRulesOutOnlyTwo() {
        expect(List.of(0, 1, 2, 3, 4), 0);
        expect(List.of(0, 1, 2, 3, 4), 4);
    }

    @Test
    void mayDropNoneOrAll() {
        expect(List.of(0, 4), 2);
        expect(List.of(1, 3), 2);
        expect(List.of(), 2);
    }

    @Test
    void worksForAnyColumnsInAnyOrder() {
        Random random = new Random(1);
        for (int turn = 0; turn < 40; turn++) {
            expect(random.ints(8, 0, 8).distinct().boxed().toList(), turn % 8);
        }
    }

    private static void expect(List<Integer> before, int above) {
        List<Integer> columns = new ArrayList<>(before);
        Example example = Example.of("dropNear(%s, %s)", before, above);
        example.perform(() -> DropNearColumns.dropNear(columns, above));
        example.expect(
                "afterwards, columns is",
                before.stream().filter(col -> Math.abs(col - above) > 1).toList(),
                columns);
    }
}
