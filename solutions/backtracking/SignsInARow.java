import java.util.List;

class SignsInARow {
    static boolean fill(String signs, List<Integer> digits) {
        int size = signs.length() + 1;
        if (digits.size() == size) return true;
        for (int digit = 1; digit <= size; digit++) {
            if (fits(signs, digits, digit)) {
                digits.add(digit);
                if (fill(signs, digits)) return true;
                digits.removeLast();
            }
        }
        return false;
    }

    static boolean fits(String signs, List<Integer> digits, int digit) {
        if (digits.isEmpty()) return true;
        if (digits.contains(digit)) return false;
        if (signs.charAt(digits.size() - 1) == '<') return digits.getLast() < digit;
        return digits.getLast() > digit;
    }
}
