package backtrack.kernel.client;

import static org.assertj.core.api.Assertions.assertThat;

import static java.nio.charset.StandardCharsets.UTF_8;

import backtrack.RequiredTools;

import org.junit.jupiter.api.Test;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

class SandboxTest {
    @Test
    void javaInsideCanOpenAKitWhosePathHasAccents() throws IOException {
        RequiredTools.sandbox();
        RequiredTools.require(Files.exists(Path.of("/usr/lib/locale/C.utf8")), "the C.utf8 locale");
        List<String> java =
                List.of(
                        WorkerCommandLine.java().toString(),
                        "-Xmx32m",
                        "-XshowSettings",
                        "-version");
        Process process =
                new ProcessBuilder(Sandbox.around(java, List.of()))
                        .redirectErrorStream(true)
                        .start();
        assertThat(new String(process.getInputStream().readAllBytes(), UTF_8))
                .contains("sun.jnu.encoding = UTF-8");
    }
}
