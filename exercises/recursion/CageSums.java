// Count the ways to make a total from different digits.
//
// A Killer Sudoku draws cages round some cells, and gives each cage's total. No
// digit is repeated in a cage. Two cells that total 5 hold 1 and 4, or 2 and 3. That
// is two ways: the order does not matter.
//
// `ways(cells, total, largest)` should count the ways to choose `cells` different
// digits, from 1 to `largest`, that add up to `total`. So `ways(2, 5, 9)` is 2.
// The base cases are done. Finish it, by asking two smaller questions.

class CageSums {
    static int ways(int cells, int total, int largest) {
        if (cells == 0 && total == 0) return 1;
        if (cells == 0 || largest == 0) return 0;
        int with = 0; // TODO: the ways that use the digit `largest`.
        int without = 0; // TODO: the ways that do not.
        return with + without;
    }
}
