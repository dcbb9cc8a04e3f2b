// Say whether two queens share a diagonal.
//
// Each queen is given by her row and her column.

class ShareDiagonal {
    static boolean share(int row, int col, int otherRow, int otherCol) {
        // TODO: compare how far apart they are, down and across.
        return false;
    }
}
