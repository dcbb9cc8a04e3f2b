import org.junit.jupiter.api.Test;

import support.Example;

import java.util.Set;

class TallRegionsTest {
    @Test
    void collectsTheLettersOfALine() {
        Example.of("lettersOf(%s)", "ABBC")
                .returns(Set.of('A', 'B', 'C'), () -> TallRegions.lettersOf("ABBC"));
        Example.of("lettersOf(%s)", "DDDDE")
                .returns(Set.of('D', 'E'), () -> TallRegions.lettersOf("DDDDE"));
    }

    @Test
    void findsARegionThatIsInEveryRow() {
        expect(Set.of('A'), "ABBB", "ACCB", "ACCD", "ADDD");
    }

    @Test
    void thereMayBeSeveralOrNone() {
        expect(Set.of('A', 'E'), "ABBBE", "ABBEE", "ACCCE", "AADDE", "ADDDE");
        expect(Set.of(), "AABB", "AABB", "CCDD", "CCDD");
    }

    private static void expect(Set<Character> tall, String... regions) {
        Example.of("tall(regions)").on(regions).returns(tall, () -> TallRegions.tall(regions));
    }
}
