import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;

class MissingOrders {
    static List<Integer> scatter(int size, Random random) {
        List<Integer> columns = new ArrayList<>();
        for (int col = 0; col < size; col++) columns.add(col);
        for (int last = size - 1; last > 0; last--) {
            int other = random.nextInt(last + 1);
            Collections.swap(columns, last, other);
        }
        return columns;
    }
}
