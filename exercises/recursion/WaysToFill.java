// Make a recursion stop.
//
// With no rules at all, each row's queen may stand in any of `size` columns. So
// there are `size` times as many ways to fill some rows as to fill one row fewer.
// There is just one way to fill no rows: do nothing.
//
// `ways(size, rows)` should count the ways to fill that many rows, from 0 up. For
// now it never gives an answer. One line is missing. Add it.

class WaysToFill {
    static int ways(int size, int rows) {
        return size * ways(size, rows - 1);
    }
}
