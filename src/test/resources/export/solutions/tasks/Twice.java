class Twice {
    static int twice(int number) {
        return number + number;
    }
}
