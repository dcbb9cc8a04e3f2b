import java.util.List;

class FairShare {
    static boolean canShare(List<Integer> weights) {
        return share(weights, 0, 0, 0);
    }

    static boolean share(List<Integer> weights, int next, int left, int right) {
        if (next == weights.size()) return left == right;
        int weight = weights.get(next);
        if (share(weights, next + 1, left + weight, right)) return true;
        return share(weights, next + 1, left, right + weight);
    }
}
