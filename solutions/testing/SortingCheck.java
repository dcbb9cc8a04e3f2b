import java.util.ArrayList;
import java.util.List;

class SortingCheck {
    static boolean isSorted(List<Integer> before, List<Integer> after) {
        for (int i = 1; i < after.size(); i++) {
            if (after.get(i - 1) > after.get(i)) return false;
        }
        List<Integer> left = new ArrayList<>(before);
        for (Integer number : after) {
            if (!left.remove(/* element */ number)) return false;
        }
        return left.isEmpty();
    }
}
