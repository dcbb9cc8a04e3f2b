import java.util.PriorityQueue;
import java.util.Random;

/** Keeps the largest 1,000 of some random scores. Argument: how many scores. */
public class TopK {
    public static void main(String[] args) {
        int scores = Integer.parseInt(args[0]);
        Random random = new Random(7);
        PriorityQueue<Integer> largest = new PriorityQueue<>();
        for (int seen = 0; seen < scores; seen++) {
            largest.add(random.nextInt(1_000_000));
            if (largest.size() > 1000) {
                largest.poll();
            }
        }
        System.out.println(largest.peek());
    }
}
