import java.util.HashMap;
import java.util.List;
import java.util.Map;

class FewestCoins {
    static int fewest(List<Integer> coins, int amount) {
        return pay(coins, amount, new HashMap<>());
    }

    static int pay(List<Integer> coins, int amount, Map<Integer, Integer> memo) {
        if (amount == 0) return 0;
        if (memo.containsKey(amount)) return memo.get(amount);
        int best = amount;
        for (int coin : coins) {
            if (coin <= amount) best = Math.min(best, 1 + pay(coins, amount - coin, memo));
        }
        memo.put(amount, best);
        return best;
    }
}
