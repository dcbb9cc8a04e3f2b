package support;

/** A course may have helpers of its own. */
public final class Teachers {
    public static final int NUMBER = 21;
}
