package backtrack.kernel.effects;

import static java.nio.file.StandardOpenOption.READ;

import backtrack.kernel.protocol.SideEffect;

import org.jspecify.annotations.Nullable;

import java.lang.invoke.MethodType;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.net.URL;
import java.nio.file.LinkOption;
import java.nio.file.OpenOption;
import java.util.Arrays;
import java.util.Collection;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The library calls that a replay cannot just make again. A call is named as in a class file, such
 * as {@code java/io/File.delete()Z}, and is of the first kind whose patterns fit its start.
 */
public enum UnrepeatableCall {
    /** Has an effect, and returns a plain value that a replay can be given in its place. */
    FILE_CHANGE(
            "java/nio/file/Files.(write|move|delete|create|set|copy(?!.*OutputStream))",
            "java/io/File.(delete|mkdir|create|renameTo|set)",
            "javax/imageio/ImageIO.write.*Ljava/io/File;"),
    OPEN_FILE(
            "java/io/(FileWriter|FileOutputStream).<init>(?!.*FileDescriptor)",
            "java/(io/PrintWriter|io/PrintStream|util/Formatter).<init>\\(Ljava/(lang/String|io/File);",
            "java/io/RandomAccessFile.<init>",
            "java/nio/file/Files.new(OutputStream|BufferedWriter|ByteChannel)",
            "java/nio/channels/\\w*FileChannel.open",
            "java/nio/file/(FileSystems.new|spi/|attribute/\\w+View.(set|write|delete))",
            "java/util/logging/FileHandler.<init>",
            "java/util/prefs/Preferences.(put|remove|clear|node\\(|import|\\w+NodeForPackage)",
            "javax/imageio/(ImageIO.createImageOutputStream|stream/FileImageOutputStream.<init>)",
            "javax/xml/transform/stream/StreamResult.<init>\\(Ljava/(lang/String|io/File);",
            "javax/sound/\\w+/\\w+System.write"),
    PROCESS(
            "java/lang/(ProcessBuilder.start|Runtime.exec|ProcessHandle.destroy)",
            "java/awt/Desktop.(browse|open|edit|print|mail|moveToTrash)",
            "javafx/application/HostServices.showDocument",
            "(java/util/spi/ToolProvider|javax/tools/\\w+).(run|getTask)"),
    CONNECTION(
            "java/net/\\w*Socket.(<init>\\(\\w|connect|bind|send|accept)",
            "java/net/InetAddress.(getByName|getAllByName|isReachable)",
            "java/net/http/HttpClient.(send|newWebSocketBuilder)",
            "java/nio/channels/\\w*(Socket|Datagram)Channel.open",
            "javax/net/.*Factory.create",
            "com/sun/net/httpserver/\\w*Server.create(FileServer)?\\(",
            "java/(sql/DriverManager.getConnection|util/logging/SocketHandler.<init>)",
            "(java/rmi|javax/naming|javax/management/remote)/"),
    /** Opens a connection if it is given the address of another computer. */
    ADDRESS(
            "java/net/URL.(openStream|openConnection|getContent)",
            "javafx/scene/image/Image(View)?.<init>\\(Ljava/lang/String;",
            "javax/imageio/ImageIO.read\\(Ljava/net/URL;",
            "javax/xml/parsers/\\w+.parse\\(Ljava/lang/String;"),
    REFLECTION("java/lang/reflect/(Method.invoke|Constructor.newInstance)"),
    NEW_PRINT_STREAM("java/io/PrintStream.<init>"),
    /** Only prints, unless a cell has made a PrintStream of its own. */
    PRINT("java/io/PrintStream.", "java/lang/IO.print"),
    /** Has an effect if it is given something that one of the calls above opened. */
    USE_STREAM(
            "java/io/(?!String|CharArray|ByteArray)\\w*(Writer|OutputStream|Output).",
            "java/(io/(RandomAccessFile|Closeable|Flushable)|lang/(AutoCloseable|Appendable)).",
            "java/(lang/Process|util/Formatter|net/\\w*(Socket|Connection)|net/http/WebSocket).",
            "java/(nio/channels/|nio/MappedByteBuffer|sql/|util/logging/|util/\\w+/\\w+OutputStream)",
            "[^(]+\\([^)]*Ljava/io/\\w*(Writer|OutputStream);",
            "javax/xml/.*(Writer.|Transformer.transform)"),
    READ_FILE(
            "java/nio/file/Files.",
            "java/io/(FileReader|FileInputStream).<init>",
            "java/io/File.(exists|is[DF]|can|length|lastModified|list)",
            "(java/util|javax|backtrack)/[^(]+\\([^)]*Ljava/(io/File|nio/file/Path);"),
    /** Has an overload that takes a seed. */
    NEW_GENERATOR("java/util/(Splittable)?Random.<init>\\(\\)"),
    DEFAULT_GENERATOR("java/util/random/RandomGenerator.getDefault"),
    SHUFFLE("java/util/Collections.shuffle\\(Ljava/util/List;\\)"),
    MATH_RANDOM("java/lang/(Strict)?Math.random\\("),
    NEW_DATE("java/util/Date.<init>\\(\\)"),
    /** Returns a value that the journal keeps. */
    READING(
            "java/lang/System.(currentTimeMillis|nanoTime)",
            "java/time/\\w+.now\\(",
            "java/util/UUID.randomUUID",
            "java/(util/concurrent/ThreadLocal|security/Secure)Random.next\\w+\\([IJFD]*\\)");

    private static final Pattern REMOTE = Pattern.compile("(?i)(jar:)?(https?|ftp):.*");

    private final Pattern pattern;

    /** A dot in a pattern is the one before the member's name, unless a star follows it. */
    UnrepeatableCall(String... patterns) {
        pattern = Pattern.compile(String.join("|", patterns).replaceAll("\\.(?!\\*)", "\\\\."));
    }

    public static Optional<UnrepeatableCall> of(String call) {
        return Arrays.stream(values())
                .filter(it -> it.pattern.matcher(call).lookingAt())
                .findFirst();
    }

    /** The effect of a call with these arguments, of which the receiver is the first. */
    public static Optional<SideEffect.Kind> effect(String call, @Nullable Object[] arguments) {
        return of(call).flatMap(kind -> Optional.ofNullable(kind.effectOf(call, arguments)));
    }

    private SideEffect.@Nullable Kind effectOf(String call, @Nullable Object[] arguments) {
        return switch (this) {
            case FILE_CHANGE ->
                    call.contains(".delete")
                            ? SideEffect.Kind.DELETE
                            : call.matches(".*(mkdir|Director).*")
                                    ? SideEffect.Kind.FOLDER
                                    : SideEffect.Kind.WRITE;
            case OPEN_FILE -> onlyReads(call, arguments) ? null : SideEffect.Kind.WRITE;
            case PROCESS -> SideEffect.Kind.PROCESS;
            case CONNECTION -> SideEffect.Kind.CONNECTION;
            case ADDRESS -> isRemote(arguments[0]) ? SideEffect.Kind.CONNECTION : null;
            case REFLECTION ->
                    arguments[0] instanceof Executable target ? reflected(target, arguments) : null;
            default -> null;
        };
    }

    private static boolean isRemote(@Nullable Object address) {
        return (address instanceof String || address instanceof URL)
                && REMOTE.matcher(address.toString()).matches();
    }

    private static boolean onlyReads(String call, @Nullable Object[] arguments) {
        if (call.startsWith("java/io/RandomAccessFile")) {
            return "r".equals(arguments[1]);
        }
        return call.contains("Channel")
                && spread(arguments)
                        .filter(OpenOption.class::isInstance)
                        .allMatch(option -> option == READ || option instanceof LinkOption);
    }

    private static SideEffect.@Nullable Kind reflected(
            Executable target, @Nullable Object[] given) {
        Class<?> result = target instanceof Method method ? method.getReturnType() : void.class;
        String call =
                target.getDeclaringClass().getName().replace('.', '/')
                        + (target instanceof Constructor<?> ? ".<init>" : "." + target.getName())
                        + MethodType.methodType(result, target.getParameterTypes())
                                .descriptorString();
        Object[] arguments = spread(given).skip(1).filter(it -> it != null).toArray();
        return effect(call, Arrays.copyOf(arguments, arguments.length + 2)).orElse(null);
    }

    private static Stream<@Nullable Object> spread(@Nullable Object[] arguments) {
        return Arrays.stream(arguments)
                .flatMap(
                        argument ->
                                switch (argument) {
                                    case Object[] array -> Arrays.stream(array);
                                    case Collection<?> all -> all.stream();
                                    case null, default -> Stream.of(argument);
                                });
    }
}
