import java.util.ArrayList;
import java.util.List;

class OverTheEdge {
    static List<Integer> sides(int cell, int size) {
        List<Integer> sides = new ArrayList<>();
        if (cell - size >= 0) sides.add(cell - size);
        if (cell + size < size * size) sides.add(cell + size);
        if (cell % size > 0) sides.add(cell - 1);
        if (cell % size < size - 1) sides.add(cell + 1);
        return sides;
    }
}
