// puzzle: queens
// variable: stack
// solutions: 1
// placements: 113
// solution: 0,4,7,5,2,6,1,3
// fault: forgotten-undo | stack.pop(); | ; | if (extend())
// fault: undo-after-success | if (extend()) return true; | if (extend()) { stack.pop(); return true; }
// fault: gives-up-early | if (!safe(col)) continue; | if (!safe(col)) return false;
package school.week7;

import java.util.ArrayDeque;
import java.util.Deque;

public class QueensDeque {
    private final Deque<Integer> stack = new ArrayDeque<>();
    private final int size;

    QueensDeque(int size) {
        this.size = size;
    }

    // The top of the stack is the row just above the one being filled.
    private boolean safe(int col) {
        int up = 1;
        for (int c : stack) {
            if (c == col || c - up == col || c + up == col) return false;
            up++;
        }
        return true;
    }

    boolean extend() {
        if (stack.size() == size) {
            return true;
        }
        for (int col = 0; col < size; col++) {
            if (!safe(col)) continue;
            stack.push(col);
            if (extend()) return true;
            stack.pop();
        }
        return false;
    }

    public static void main(String[] args) {
        QueensDeque q = new QueensDeque(8);
        System.out.println(q.extend() ? q.stack.reversed() : "none");
    }
}
