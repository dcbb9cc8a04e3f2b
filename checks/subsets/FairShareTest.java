import org.junit.jupiter.api.Test;

import support.Example;

import java.util.List;

class FairShareTest {
    @Test
    void twoEqualParcelsCanBeShared() {
        expect(true, 4, 4);
    }

    @Test
    void oneParcelCannot() {
        expect(false, 4);
    }

    @Test
    void onePersonMayCarrySeveral() {
        expect(true, 3, 1, 2);
        expect(true, 1, 1, 1, 3);
    }

    @Test
    void everyParcelMustBeCarried() {
        expect(false, 2, 2, 6);
        expect(false, 3, 1, 1);
    }

    @Test
    void theLighterLoadIsNotAlwaysTheOneToAddTo() {
        expect(true, 3, 3, 2, 2, 2);
        expect(true, 8, 7, 6, 5, 4);
        expect(false, 2, 4, 6, 8, 10, 12);
    }

    private static void expect(boolean fair, Integer... parcels) {
        List<Integer> weights = List.of(parcels);
        Example.of("canShare(%s)", weights).returns(fair, () -> FairShare.canShare(weights));
    }
}
