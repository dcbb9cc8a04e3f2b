// Fill a row of digits so that every sign between them is true.
//
// A row has a sign between each cell and the next. With the signs "<><" it has four
// cells, and 1 < 3 > 2 < 4 fills it. It must hold each digit from 1 up to its number
// of cells, once.
//
// `digits` has the digits of the first cells, which break no rule. `fill` should add
// the rest and return true. If that cannot be done, it should return false, and leave
// the list as it found it. Add any methods that you need.

import java.util.List;

class SignsInARow {
    static boolean fill(String signs, List<Integer> digits) {
        // TODO: all of it.
        return false;
    }
}
