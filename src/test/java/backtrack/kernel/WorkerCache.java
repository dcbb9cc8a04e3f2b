package backtrack.kernel;

import java.io.IOException;

/** Run by the build before the tests, which start hundreds of workers. */
final class WorkerCache {
    private WorkerCache() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        Launch.writeCache();
    }
}
