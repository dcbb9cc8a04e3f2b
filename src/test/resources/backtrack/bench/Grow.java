import java.util.ArrayList;
import java.util.List;

/** Fills lists one item at a time. Arguments: how many lists, and the size of each. */
public class Grow {
    public static void main(String[] args) {
        int lists = Integer.parseInt(args[0]);
        int size = Integer.parseInt(args[1]);
        long total = 0;
        for (int made = 0; made < lists; made++) {
            List<Integer> numbers = new ArrayList<>();
            for (int number = 0; number < size; number++) {
                numbers.add(number);
            }
            total += numbers.size();
        }
        System.out.println(total);
    }
}
