class Helpers {
    static int twice(int number) {
        int sum = number;
        sum += number;
        return sum;
    }
}
