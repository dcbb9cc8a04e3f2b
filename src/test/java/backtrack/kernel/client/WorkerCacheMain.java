package backtrack.kernel.client;

import java.io.IOException;

/** Run by the build before the tests, which start hundreds of workers. */
final class WorkerCacheMain {
    private WorkerCacheMain() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        WorkerCommandLine.writeCache();
    }
}
