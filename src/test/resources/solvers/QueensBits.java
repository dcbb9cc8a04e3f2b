// puzzle: queens
// variable: picks
// solutions: 40
// placements: 551
// solution: 0,2,4,6,1,3,5
// fault: illegal-placement/diagonal | (right + bit) >> 1 | 0 | picks[depth] =
// fault: no-progress | free -= bit; | ; | while (free != 0)
// fault: skips-candidate | int free = ALL & ~cols | int free = (ALL >> 1) & ~cols
public class QueensBits {
    static final int N = 7, ALL = (1 << N) - 1;
    static final int[] picks = new int[N];

    static long count(int depth, int cols, int left, int right) {
        if (cols == ALL) {
            System.out.println(java.util.Arrays.toString(picks));
            return 1;
        }
        long total = 0;
        int free = ALL & ~cols & ~left & ~right;
        while (free != 0) {
            int bit = free & -free;
            free -= bit;
            picks[depth] = Integer.numberOfTrailingZeros(bit);
            total += count(depth + 1, cols + bit, (left + bit) << 1, (right + bit) >> 1);
        }
        return total;
    }

    public static void main(String[] args) {
        System.out.println(count(0, 0, 0, 0) + " ways");
    }
}
