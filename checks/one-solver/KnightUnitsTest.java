import org.junit.jupiter.api.Test;

import support.Example;

import java.util.HashSet;
import java.util.List;
import java.util.Set;

class KnightUnitsTest {
    private static final List<Integer> SIZES = List.of(4, 6, 9);

    private Example example;

    @Test
    void everyKnightsJumpIsInAUnit() {
        for (int size : SIZES) {
            List<List<KnightUnits.Cell>> units = units(size);
            for (int one = 0; one < size * size; one++) {
                for (int other = one + 1; other < size * size; other++) {
                    var first = new KnightUnits.Cell(one / size, one % size);
                    var second = new KnightUnits.Cell(other / size, other % size);
                    if (isJump(first, second)
                            && units.stream()
                                    .noneMatch(it -> it.contains(first) && it.contains(second))) {
                        example.fail(
                                "a unit with both " + first + " and " + second, "there is none");
                    }
                }
            }
        }
    }

    @Test
    void everyCellIsOnTheGrid() {
        for (int size : SIZES) {
            for (List<KnightUnits.Cell> unit : units(size)) {
                example.check(
                        unit.stream()
                                .allMatch(
                                        it ->
                                                Math.min(it.row(), it.col()) >= 0
                                                        && Math.max(it.row(), it.col()) < size),
                        "rows and columns from 0 to " + (size - 1),
                        unit);
            }
        }
    }

    @Test
    void aUnitJoinsNoOtherCells() {
        for (int size : SIZES) {
            for (List<KnightUnits.Cell> unit : units(size)) {
                for (int at = 0; at < unit.size(); at++) {
                    KnightUnits.Cell cell = unit.get(at);
                    example.check(
                            unit.subList(0, at).stream().allMatch(it -> isJump(it, cell)),
                            "any two cells of a unit are a knight's jump apart",
                            unit);
                }
            }
        }
    }

    @Test
    void noUnitIsListedTwice() {
        for (int size : SIZES) {
            Set<Set<KnightUnits.Cell>> seen = new HashSet<>();
            for (List<KnightUnits.Cell> unit : units(size)) {
                if (!seen.add(Set.copyOf(unit)))
                    example.fail("each unit once", "a second unit of " + unit);
            }
        }
    }

    private List<List<KnightUnits.Cell>> units(int size) {
        example = Example.of("knightUnits(%s)", size);
        List<List<KnightUnits.Cell>> units = example.run(() -> KnightUnits.knightUnits(size));
        example.check(units != null, "a List", units);
        return units;
    }

    private static boolean isJump(KnightUnits.Cell one, KnightUnits.Cell other) {
        return Math.abs((one.row() - other.row()) * (one.col() - other.col())) == 2;
    }
}
