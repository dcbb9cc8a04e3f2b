import java.util.HashMap;
import java.util.Map;

class PalindromeCases {
    static Map<String, Boolean> cases() {
        Map<String, Boolean> cases = new HashMap<>();
        cases.put("level", true);
        cases.put("cat", false);
        cases.put("tent", false);
        cases.put("noon", true);
        cases.put("reader", false);
        return cases;
    }
}
