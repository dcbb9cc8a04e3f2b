package backtrack.kernel.client;

import backtrack.kernel.protocol.ClassPaths;

import java.io.File;
import java.io.IOException;

/** Run by the build before the tests, which start hundreds of workers. */
final class WorkerCacheMain {
    private WorkerCacheMain() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        long cached = WorkerCommandLine.cache().toFile().lastModified();
        if (cached <= new File(ClassPaths.ownClasses()).lastModified()) {
            WorkerCommandLine.writeCache();
        }
    }
}
