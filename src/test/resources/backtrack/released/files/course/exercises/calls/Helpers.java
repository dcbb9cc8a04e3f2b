// Double a number.

class Helpers {
    static int twice(int number) {
        return 0;
    }
}
