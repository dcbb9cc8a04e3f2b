import org.junit.jupiter.api.Test;

import support.Example;
import support.ReadLimit;

import java.util.List;

class FewestCoinsTest {
    @Test
    void theLargestCoinIsNotAlwaysTheBestStart() {
        expect(2, List.of(1, 3, 4), 6);
    }

    @Test
    void otherCoinsGiveOtherAnswers() {
        expect(2, List.of(1, 5), 6);
        expect(3, List.of(1, 2), 6);
        expect(6, List.of(1), 6);
    }

    @Test
    void worksOutEachAmountOnce() {
        ReadLimit limit = new ReadLimit(2_000);
        List<Integer> coins = limit.counting(List.of(1, 7, 12, 23));
        limit.expect(
                Example.of("fewest([1, 7, 12, 23], 100)"), 6, () -> FewestCoins.fewest(coins, 100));
    }

    private static void expect(int fewest, List<Integer> coins, int amount) {
        Example.of("fewest(%s, %s)", coins, amount)
                .returns(fewest, () -> FewestCoins.fewest(coins, amount));
    }
}
