// Say which box a Sudoku cell is in.
//
// The cells of a 9x9 grid are numbered from 0 to 80, in reading order. Its nine
// boxes are numbered in reading order too:
//
//     0 1 2
//     3 4 5
//     6 7 8
//
// Finish `boxOf`, which gives the number of a cell's box. Cell 41 is in row 4,
// column 5, so it is in box 4.

class BoxNumber {
    static int boxOf(int cell) {
        // TODO: find the cell's row and column, and then its box.
        return 0;
    }
}
