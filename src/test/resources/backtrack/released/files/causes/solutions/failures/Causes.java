class Causes {
    static int zero(int way) throws InterruptedException {
        return 0;
    }
}
