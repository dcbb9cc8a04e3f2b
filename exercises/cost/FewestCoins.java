// Pay with the fewest coins, without working out any amount twice.
//
// `fewest(coins, amount)` returns the fewest coins that make the amount. Each kind
// may be used again and again, and one kind is always worth 1. With coins of 1, 3
// and 4, an amount of 6 takes two.
//
// It is right, but far too slow for an amount of 100. Give it a memo. The tests
// count how often it reads `coins`, and they use several sets of coins.

import java.util.HashMap;
import java.util.List;
import java.util.Map;

class FewestCoins {
    static int fewest(List<Integer> coins, int amount) {
        if (amount == 0) return 0;
        int best = amount;
        for (int coin : coins) {
            if (coin <= amount) best = Math.min(best, 1 + fewest(coins, amount - coin));
        }
        return best;
    }
}
