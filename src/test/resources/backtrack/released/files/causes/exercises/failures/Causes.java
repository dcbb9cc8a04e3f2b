// Return 0, whatever the way.

class Causes {
    static int zero(int way) throws InterruptedException {
        long[][] hoard = new long[1024][];
        for (int turn = 0; ; turn++) {
            switch (way) {
                case 0 -> throw new IllegalStateException();
                case 1 -> zero(way);
                case 2 -> {}
                case 3 -> Thread.sleep(100);
                case 4 -> IO.println("x".repeat(10_000));
                case 5 -> hoard[turn] = new long[100_000_000];
                default -> System.exit(0);
            }
        }
    }
}
