import java.util.HashSet;
import java.util.List;
import java.util.Set;

class OnlyHere {
    static Set<Integer> onlyHere(List<Set<Integer>> row, int index) {
        Set<Integer> only = new HashSet<>(row.get(index));
        for (int other = 0; other < row.size(); other++) {
            if (other != index) only.removeAll(row.get(other));
        }
        return only;
    }
}
