package backtrack.kernel.worker;

/** Lets a burst of things through, and after that so many a second. */
final class RateLimiter {
    private final int burst;
    private final double perSecond;
    private double left;
    private long lastAsked = System.nanoTime();

    RateLimiter(int burst, double perSecond) {
        this.burst = burst;
        this.perSecond = perSecond;
        left = burst;
    }

    boolean take() {
        long now = System.nanoTime();
        left = Math.min(burst, left + (now - lastAsked) / 1e9 * perSecond);
        lastAsked = now;
        boolean allowed = left >= 1;
        left -= allowed ? 1 : 0;
        return allowed;
    }
}
