package backtrack.terminal;

import org.jspecify.annotations.Nullable;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** Standard output, which remembers why a write failed. A PrintWriter keeps only that one did. */
public final class StandardOutput extends FileOutputStream {
    private static final int FILE_TYPE = 0xf000;
    private static final int PIPE = 0x1000;
    private static final int SOCKET = 0xc000;

    private volatile @Nullable IOException failure;

    public StandardOutput() {
        super(FileDescriptor.out);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        try {
            super.write(bytes, offset, length);
        } catch (IOException e) {
            failure = e;
            throw e;
        }
    }

    /** Why output was lost. It is no loss when a pipe's reader, such as head, has had enough. */
    public Optional<String> loss() {
        return Optional.ofNullable(failure).map(Throwable::getMessage).filter(why -> !isPipe(why));
    }

    /** The system's message may be in any language, so it decides only where nothing else can. */
    private static boolean isPipe(String why) {
        try {
            int type = (int) Files.getAttribute(Path.of("/dev/stdout"), "unix:mode") & FILE_TYPE;
            return type == PIPE || type == SOCKET;
        } catch (IOException | UnsupportedOperationException _) {
            return why.matches("(?is).*pipe.*");
        }
    }
}
