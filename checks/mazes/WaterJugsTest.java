import org.junit.jupiter.api.Test;

import support.Example;

class WaterJugsTest {
    @Test
    void aFullJugMeasuresItsOwnSize() {
        expect(true, 3, 5, 3);
        expect(true, 3, 5, 5);
    }

    @Test
    void threeAndFiveMeasureFour() {
        expect(true, 3, 5, 4);
    }

    @Test
    void evenJugsMeasureNoOddAmount() {
        expect(false, 2, 6, 3);
    }

    @Test
    void theWaterMustBeInOneJug() {
        expect(false, 3, 5, 8);
    }

    @Test
    void worksForLargerJugs() {
        for (int wanted = 1; wanted <= 15; wanted++) expect(wanted % 3 == 0, 9, 15, wanted);
        expect(true, 7, 11, 6);
    }

    private static void expect(boolean possible, int small, int large, int wanted) {
        Example example = Example.of("canMeasure(%s, %s, %s)", small, large, wanted);
        example.expect(possible, example.search(() -> WaterJugs.canMeasure(small, large, wanted)));
    }
}
