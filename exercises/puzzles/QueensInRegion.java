// Count the queens that stand in one region.
//
// `regions` has a String for each row, with a letter for each cell's region.
// `queens` has a column for each row so far: {2, 0} means a queen on row 0,
// column 2, and another on row 1, column 0. The rows below have no queen yet.
//
// Finish `count`, which says how many queens are in the region with this letter.

class QueensInRegion {
    static int count(String[] regions, int[] queens, char letter) {
        int found = 0;
        // TODO: look at each queen, and add 1 to `found` if she is in the region.
        return found;
    }
}
