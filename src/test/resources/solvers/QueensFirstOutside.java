// puzzle: queens
// variable: field
// solutions: 1
// placements: 31
// solution: 1,3,5,0,2,4
// fault: forgotten-undo | field[0][start] = '.'; | ; | field[0][start] = 'Q';
// fault: gives-up-early | field[y][x] = '.'; | field[y][x] = '.'; return false;
// fault: ignored-result | if (below(y + 1)) return true; | below(y + 1);
public class QueensFirstOutside {
    static char[][] field = new char[6][6];

    public static void main(String[] args) {
        for (int i = 0; i < 6; i++)
            for (int j = 0; j < 6; j++)
                field[i][j] = '.';

        for (int start = 0; start < 6; start++) {
            field[0][start] = 'Q';
            if (below(1)) {
                System.out.println("Works with the first queen in column " + start);
                break;
            }
            field[0][start] = '.';
        }
        for (char[] line : field) System.out.println(line);
    }

    static boolean below(int y) {
        for (int x = 0; x < 6; x++) {
            if (sees(y, x, -1) || sees(y, x, 0) || sees(y, x, 1)) continue;
            field[y][x] = 'Q';
            if (y == 5) {
                return true;
            }
            if (below(y + 1)) return true;
            field[y][x] = '.';
        }
        return false;
    }

    static boolean sees(int y, int x, int dx) {
        while (y >= 0 && x >= 0 && x < 6) {
            if (field[y][x] == 'Q') return true;
            y--;
            x += dx;
        }
        return false;
    }
}
