// puzzle: queens
// variable: position
// solutions: 4
// placements: 152
// solution: 1,3,5,0,2,4
// fault: no-progress | position[row]++; // next square | position[row] += 0; | while (position[row] < n && clashes(position, row))
// fault: illegal-placement/column | gap == 0 || gap == row - earlier | gap == row - earlier | row++;
import java.util.Arrays;

public class QueensLoop {
    static boolean clashes(int[] position, int row) {
        for (int earlier = 0; earlier < row; earlier++) {
            int gap = Math.abs(position[earlier] - position[row]);
            if (gap == 0 || gap == row - earlier) return true;
        }
        return false;
    }

    public static void main(String[] args) {
        int n = 6;
        int[] position = new int[n];
        Arrays.fill(position, -1);
        int row = 0;
        while (row >= 0) {
            position[row] = position[row] + 1;
            while (position[row] < n && clashes(position, row)) {
                position[row]++; // next square
            }
            if (position[row] == n) {
                position[row] = -1;
                row--;
            } else if (row == n - 1) {
                System.out.println(Arrays.toString(position));
            } else {
                row++;
            }
        }
    }
}
