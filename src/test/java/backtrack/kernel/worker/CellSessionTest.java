package backtrack.kernel.worker;

import static org.assertj.core.api.Assertions.assertThat;

import backtrack.kernel.protocol.WorkerReply;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

class CellSessionTest {
    @Test
    void warmingUpOnACellCompilesItAndRunsNoneOfIt(@TempDir Path scratch) {
        List<WorkerReply> replies = new ArrayList<>();
        try (CellSession session = new CellSession(scratch, replies::add)) {
            session.compileOnly(
                    """
                    class Early { static { System.setProperty("warmed", "class"); } }
                    var early = new Early();
                    System.setProperty("warmed", "statement");
                    """);
            assertThat(session.compiler().declarations()).isNotEmpty();
        }
        assertThat(System.getProperty("warmed")).isNull();
        assertThat(replies).isEmpty();
    }
}
