import java.util.ArrayList;
import java.util.List;

class DropNearColumns {
    static void dropNear(List<Integer> columns, int above) {
        // The loop reads a copy, so it keeps its place while `columns` shrinks.
        for (int col : new ArrayList<>(columns)) {
            if (Math.abs(col - above) <= 1) columns.remove(Integer.valueOf(col));
        }
    }
}
