// Double a number.
//
// `twice(2)` is 4.

class Twice {
    static int twice(int number) {
        return 0;
    }
}
