package backtrack.cli;

import static org.assertj.core.api.Assertions.assertThat;

import static java.nio.charset.StandardCharsets.UTF_8;

import backtrack.kernel.client.WorkerCommandLine;
import backtrack.platform.OperatingSystem;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** What differs between systems as the kit starts. */
class StartTest {
    @TempDir private Path folder;

    @Test
    void onWindowsTheConsoleSaysWhetherItCanRedraw() {
        assertThat(Main.canRedraw(OperatingSystem.WINDOWS, Map.of(), () -> true)).isTrue();
        assertThat(Main.canRedraw(OperatingSystem.WINDOWS, Map.of("WT_SESSION", "1"), () -> false))
                .isFalse();
        assertThat(Main.canRedraw(OperatingSystem.LINUX, Map.of(), () -> false)).isTrue();
        assertThat(Main.canRedraw(OperatingSystem.MAC, Map.of("TERM", "dumb"), () -> true))
                .isFalse();
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aStartFromTheDesktopThatFailsLeavesALogAndNoLessonInATerminal() throws Exception {
        ProcessBuilder start =
                new ProcessBuilder(
                        WorkerCommandLine.java().toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        System.getProperty("java.class.path"),
                        DesktopMain.class.getName());
        start.environment().clear();
        start.environment().put("HOME", folder.toString());
        Process kit = start.redirectErrorStream(true).start();
        String said = new String(kit.getInputStream().readAllBytes(), UTF_8);
        Path log = folder.resolve(".cache/backtrack/failure.log");
        assertThat(kit.waitFor()).isEqualTo(2);
        assertThat(said).isEqualTo("There is no display.\n\nThe details are in " + log + "\n");
        assertThat(log).content().contains("There is no display.", "Java " + Runtime.version());
    }

    /** The launcher of an archive for one processor, with a JDK for each to choose from. */
    @ParameterizedTest
    @CsvSource({"mac-aarch64, aarch64", "mac, x86_64"})
    @DisabledOnOs(OS.WINDOWS)
    void theLauncherTakesAJdkThatCanLoadItsJavaFx(String javaFx, String processor)
            throws Exception {
        Path kit = folder.resolve("kit");
        Files.createFile(
                Files.createDirectories(kit.resolve("lib/javafx"))
                        .resolve("javafx-base-26-" + javaFx + ".jar"));
        Files.createFile(kit.resolve("lib/backtrack.jar"));
        Files.copy(Path.of("backtrack"), kit.resolve("backtrack"));
        ProcessBuilder start = new ProcessBuilder("/bin/sh", kit.resolve("backtrack").toString());
        Path home = folder.resolve("account");
        start.environment().put("HOME", home.toString());
        start.environment().remove("XDG_CACHE_HOME");
        start.environment().put("JAVA_HOME", jdk("aarch64").toString());
        start.environment().put("PATH", jdk("x86_64").resolve("bin") + ":/usr/bin:/bin");
        String said = new String(start.start().getInputStream().readAllBytes(), UTF_8);
        assertThat(said)
                .startsWith(processor)
                .contains("backtrack.cli.Main")
                .doesNotContain(home.toString());
    }

    private Path jdk(String processor) throws IOException {
        Path jdk = folder.resolve(processor);
        Files.createDirectories(jdk.resolve("bin"));
        Files.writeString(
                jdk.resolve("release"), "JAVA_VERSION=\"25\"\nOS_ARCH=\"" + processor + "\"\n");
        for (String tool : List.of("bin/java", "bin/javac")) {
            Files.writeString(jdk.resolve(tool), "#!/bin/sh\necho " + processor + " \"$@\"\n")
                    .toFile()
                    .setExecutable(true);
        }
        return jdk;
    }
}
