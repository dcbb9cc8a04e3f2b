import java.util.List;

class CrossOutDigit {
    static void crossOut(List<Integer> marks, int digit) {
        marks.remove(Integer.valueOf(digit));
    }
}
