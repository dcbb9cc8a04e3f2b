package backtrack.kernel.client;

import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/**
 * The processes that a worker's cells have started. Once the worker has died they are nobody's
 * children, so they must be noted while it lives.
 */
final class ChildProcesses {
    private final ProcessHandle worker;
    private final Set<ProcessHandle> known = ConcurrentHashMap.newKeySet();

    ChildProcesses(ProcessHandle worker) {
        this.worker = worker;
    }

    void note() {
        known.removeIf(process -> !process.isAlive());
        worker.descendants().forEach(known::add);
    }

    /** By its handle, which leaves the pipe open, so what it said before it died is still read. */
    void killWithWorker() {
        note();
        worker.destroyForcibly();
        known.forEach(ProcessHandle::destroyForcibly);
    }
}
