import java.util.HashSet;
import java.util.Set;

class DigitsLeft {
    static Set<Integer> left(Set<Integer> all, Set<Integer> seen) {
        // `=` alone would give the same Set a second name. This makes a copy.
        Set<Integer> left = new HashSet<>(all);
        left.removeAll(seen);
        return left;
    }
}
