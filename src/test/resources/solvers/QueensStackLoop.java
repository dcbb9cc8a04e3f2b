// puzzle: queens
// variable: s
// solutions: 1
// placements: 31
// solution: 1,3,5,0,2,4
// fault: no-progress | next = s.pop() + 1; | next = s.pop(); | s.push(next);
// fault: gives-up-early | if (s.isEmpty()) break; | if (s.size() <= 1) break;
// fault: remove-by-index | next = s.pop() + 1; | next = s.peek(); s.remove(next); next++;
import java.util.Stack;

// Lab 5: N queens with a stack instead of recursion
public class QueensStackLoop {
    static boolean conflict(Stack<Integer> s, int col) {
        for (int i = 0; i < s.size(); i++) {
            int c = s.get(i);
            if (c == col || Math.abs(c - col) == s.size() - i) return true;
        }
        return false;
    }

    public static void main(String[] args) {
        int n = args.length > 0 ? Integer.parseInt(args[0]) : 6;
        Stack<Integer> s = new Stack<>();
        int next = 0;
        while (s.size() < n) {
            if (next == n) {
                if (s.isEmpty()) break;
                next = s.pop() + 1;
            } else if (conflict(s, next)) {
                next++;
            } else {
                s.push(next);
                next = 0;
            }
        }
        if (s.size() == n) {
            System.out.println("Found " + s);
        } else {
            System.out.println("Impossible");
        }
    }
}
