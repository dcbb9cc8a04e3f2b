import java.util.ArrayList;
import java.util.List;

class Brackets {
    static List<String> balanced(int pairs) {
        List<String> found = new ArrayList<>();
        extend("", pairs, 0, found);
        return found;
    }

    static void extend(String text, int unused, int open, List<String> found) {
        if (unused == 0 && open == 0) found.add(text);
        if (unused > 0) extend(text + "(", unused - 1, open + 1, found);
        if (open > 0) extend(text + ")", unused, open - 1, found);
    }
}
