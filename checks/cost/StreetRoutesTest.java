import org.junit.jupiter.api.Test;

import support.Example;

class StreetRoutesTest {
    @Test
    void aStraightStreetHasOneRoute() {
        expect(1, 4, 0);
        expect(1, 0, 2);
    }

    @Test
    void twoBlocksByOneHaveThree() {
        expect(3, 2, 1);
    }

    @Test
    void worksForASmallTown() {
        expect(6, 2, 2);
        expect(10, 3, 2);
        expect(70, 4, 4);
    }

    @Test
    void worksForALargeTown() {
        expect(2_704_156, 12, 12);
        expect(118_264_581_564_861_424L, 30, 30);
    }

    private static void expect(long routes, int east, int south) {
        Example.of("routes(%s, %s)", east, south)
                .returns(routes, () -> StreetRoutes.routes(east, south));
    }
}
