package backtrack.kernel.client;

import static org.assertj.core.api.Assertions.assertThat;

import static java.nio.charset.StandardCharsets.UTF_8;

import backtrack.RequiredTools;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

class SandboxTest {
    @Test
    void whereAppArmorForbidsItItsProfileIsNamed() {
        String said = "bwrap: setting up uid map: Permission denied";
        assertThat(Sandbox.explain(said, true).fix()).contains("bwrap-userns-restrict");
        assertThat(Sandbox.explain(said, false).fix()).doesNotContain("apparmor");
        assertThat(Sandbox.explain("sandbox: 2: exec: bwrap: not found", true).fix())
                .endsWith(" bubblewrap");
    }

    @Test
    void itKeepsTheTeachersLocaleOnlyWhereTheKitsPathNeedsIt() {
        Map<String, String> outside = Map.of("LANG", "fr_FR.ISO-8859-1", "TOKEN", "secret");
        Map<String, String> usual = Map.of("LANG", "C.UTF-8");
        assertThat(Sandbox.locale(List.of("/home/élève/kit.jar"), "ISO-8859-1", outside))
                .isEqualTo(Map.of("LANG", "fr_FR.ISO-8859-1"));
        assertThat(Sandbox.locale(List.of("/opt/kit.jar"), "ISO-8859-1", outside)).isEqualTo(usual);
        assertThat(Sandbox.locale(List.of("/home/élève/kit.jar"), "UTF-8", outside))
                .isEqualTo(usual);
    }

    /** The old one is the real one behind a script that knows no {@code --size}. */
    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void homeHolds64MegabytesWithAnOldBubblewrapToo(boolean old, @TempDir Path bin)
            throws IOException {
        RequiredTools.sandbox();
        Path probe =
                Files.writeString(
                        bin.resolve("Room.java"),
                        "void main() { IO.println(new File(\"/tmp\").getTotalSpace() >> 20); }");
        ProcessBuilder start =
                new ProcessBuilder(
                        Sandbox.around(
                                List.of(
                                        WorkerCommandLine.java().toString(),
                                        "-Xmx64m",
                                        "-XX:TieredStopAtLevel=1",
                                        Sandbox.inside(probe).toString()),
                                List.of(probe)));
        if (old) {
            Files.writeString(
                            bin.resolve("bwrap"),
                            """
                            #!/bin/sh
                            case " $* " in *" --help "*|*" --size "*) echo "Unknown option" >&2; exit 1;; esac
                            PATH=${PATH#*:} exec bwrap "$@"
                            """)
                    .toFile()
                    .setExecutable(true);
            start.environment().put("PATH", bin + ":" + System.getenv("PATH"));
        }
        assertThat(
                        new String(
                                start.redirectErrorStream(true)
                                        .start()
                                        .getInputStream()
                                        .readAllBytes(),
                                UTF_8))
                .isEqualTo("64\n");
    }

    @Test
    void aWorkerIsToldItsFolderOutsideItsArguments(@TempDir Path scratch) {
        ProcessBuilder worker = WorkerCommandLine.forCells("secret", scratch, false);
        assertThat(worker.command()).noneMatch(it -> it.contains(scratch.toString()));
        assertThat(worker.environment()).containsValue(scratch.toString());
    }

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
