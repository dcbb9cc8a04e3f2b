package backtrack.platform;

import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_CHAR;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.nio.charset.StandardCharsets.UTF_16LE;

import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.SymbolLookup;
import java.lang.invoke.MethodHandle;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** The functions of Windows that Java does not offer. Each gives nothing if it cannot be called. */
@SuppressWarnings("restricted") // The launchers allow native access.
public final class WindowsSystemCalls {
    private static final int LONGEST_TEXT = 32_768;
    private static final int STANDARD_OUTPUT = -11;
    private static final int PROCESSES_ESCAPE_CODES = 0x1 | 0x4;

    private WindowsSystemCalls() {}

    /** The path in short names, which are ASCII, if it exists and its drive keeps them. */
    static Optional<Path> shortPath(Path path) {
        try (Arena arena = Arena.ofConfined()) {
            MemorySegment into = arena.allocate(JAVA_CHAR, LONGEST_TEXT);
            int length =
                    (int)
                            function(
                                            "kernel32",
                                            "GetShortPathNameW",
                                            JAVA_INT,
                                            ADDRESS,
                                            ADDRESS,
                                            JAVA_INT)
                                    .invokeExact(
                                            arena.allocateFrom(path.toString(), UTF_16LE),
                                            into,
                                            LONGEST_TEXT);
            return Optional.of(Path.of(into.getString(0, UTF_16LE))).filter(_ -> length > 0);
        } catch (Throwable _) {
            return Optional.empty();
        }
    }

    /** The words of the command that started this process, with all their letters. */
    public static List<String> commandLine() {
        try (Arena arena = Arena.ofConfined()) {
            var line =
                    (MemorySegment) function("kernel32", "GetCommandLineW", ADDRESS).invokeExact();
            MemorySegment count = arena.allocate(JAVA_INT);
            var words =
                    (MemorySegment)
                            function("shell32", "CommandLineToArgvW", ADDRESS, ADDRESS, ADDRESS)
                                    .invokeExact(line, count);
            return words.reinterpret(count.get(JAVA_INT, 0) * ADDRESS.byteSize())
                    .elements(ADDRESS)
                    .map(word -> word.get(ADDRESS, 0).reinterpret(2L * LONGEST_TEXT))
                    .map(word -> word.getString(0, UTF_16LE))
                    .toList();
        } catch (Throwable _) {
            return List.of();
        }
    }

    /** Asks the console to obey escape codes, and says whether it will. */
    public static boolean enableEscapeCodes() {
        try (Arena arena = Arena.ofConfined()) {
            var console =
                    (MemorySegment)
                            function("kernel32", "GetStdHandle", ADDRESS, JAVA_INT)
                                    .invokeExact(STANDARD_OUTPUT);
            MemorySegment mode = arena.allocate(JAVA_INT);
            return (int)
                                    function(
                                                    "kernel32",
                                                    "GetConsoleMode",
                                                    JAVA_INT,
                                                    ADDRESS,
                                                    ADDRESS)
                                            .invokeExact(console, mode)
                            != 0
                    && (int)
                                    function(
                                                    "kernel32",
                                                    "SetConsoleMode",
                                                    JAVA_INT,
                                                    ADDRESS,
                                                    JAVA_INT)
                                            .invokeExact(
                                                    console,
                                                    mode.get(JAVA_INT, 0) | PROCESSES_ESCAPE_CODES)
                            != 0;
        } catch (Throwable _) {
            return false;
        }
    }

    private static MethodHandle function(
            String library, String name, MemoryLayout result, MemoryLayout... parameters) {
        return Linker.nativeLinker()
                .downcallHandle(
                        SymbolLookup.libraryLookup(library, Arena.global()).findOrThrow(name),
                        FunctionDescriptor.of(result, parameters));
    }
}
