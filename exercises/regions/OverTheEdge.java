// Stop regions from growing off one side of the board and on to the other.
//
// This generator names a cell by one number, `row * size + col`. `sides` should
// list the cells that share a side with it, in any order: a region grows into those.
//
// On a 4x4 board it says that cell 3, at the end of row 0, is beside cell 4, at the
// start of row 1. So its regions come out in pieces. Fix it.

import java.util.ArrayList;
import java.util.List;

class OverTheEdge {
    static List<Integer> sides(int cell, int size) {
        List<Integer> sides = new ArrayList<>();
        if (cell - size >= 0) sides.add(cell - size);
        if (cell + size < size * size) sides.add(cell + size);
        if (cell % size > 0) sides.add(cell - 1);
        if (cell + 1 < size * size) sides.add(cell + 1);
        return sides;
    }
}
