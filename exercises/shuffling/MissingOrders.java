// Mend a shuffle that never puts a queen on the diagonal.
//
// `scatter` gives each row's queen a column of her own, at random. It forgets the
// other rules for now. Every order of the columns should be equally likely.
//
// Yet in thousands of runs, row 0 has never had column 0, nor row 1 column 1. This
// is Fisher-Yates dealt from the far end, with a slip in one line. Mend that line.

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;

class MissingOrders {
    static List<Integer> scatter(int size, Random random) {
        List<Integer> columns = new ArrayList<>();
        for (int col = 0; col < size; col++) columns.add(col);
        for (int last = size - 1; last > 0; last--) {
            int other = random.nextInt(last);
            Collections.swap(columns, last, other);
        }
        return columns;
    }
}
