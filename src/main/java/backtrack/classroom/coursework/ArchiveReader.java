package backtrack.classroom.coursework;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.apache.commons.compress.archivers.tar.TarFile;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorInputStream;
import org.apache.commons.compress.compressors.gzip.GzipCompressorInputStream;
import org.apache.commons.compress.utils.BoundedSeekableByteChannelInputStream;
import org.apache.commons.io.input.ChecksumInputStream;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.CRC32;

/**
 * A zip or a tar, read as a folder by any number of threads. No name in it ever becomes a path on
 * the disk.
 */
final class ArchiveReader implements AutoCloseable {
    /** It is over a limit, so no more of it is read. */
    static final class TooLarge extends IOException {
        TooLarge(String message) {
            super(message);
        }
    }

    /** Is told of the bytes as they are copied, and says when there are too many. */
    interface Limit {
        void charge(long bytes) throws TooLarge;
    }

    /** The endings of archives, with those that cannot be opened, so that they are reported. */
    static final Pattern ENDING =
            Pattern.compile("(?i)(\\.tar)?\\.(backtrack|zip|tar|t?gz|t?bz2|t?xz|zst|7z|rar)$");

    /** What lies deeper has slashes in its name. */
    private static final int MOST_FOLDERS = 100;

    private final FileChannel copy;
    private final Branch top = new Branch();

    /** A folder while the entries are being sorted into it. */
    private static final class Branch {
        final Map<String, Branch> folders = new TreeMap<>();
        final List<DiskOrArchiveEntry> files = new ArrayList<>();

        DiskOrArchiveEntry.Folder named(String name) {
            List<DiskOrArchiveEntry> children = new ArrayList<>(files);
            folders.forEach((inner, branch) -> children.add(branch.named(inner)));
            return new DiskOrArchiveEntry.Folder(name, () -> children);
        }
    }

    /**
     * Works on a temporary copy, since an archive may be inside another or compressed as a whole.
     */
    ArchiveReader(DiskOrArchiveEntry.File file, Limit limit) throws IOException {
        copy =
                FileChannel.open(
                        Files.createTempFile("backtrack-", ".archive"),
                        READ,
                        WRITE,
                        DELETE_ON_CLOSE);
        try (InputStream in = new BufferedInputStream(file.content().get())) {
            InputStream plain = decompressed(in);
            OutputStream out = Channels.newOutputStream(copy);
            byte[] part;
            do {
                part = plain.readNBytes(1 << 16);
                limit.charge(part.length);
                out.write(part);
            } while (part.length > 0);
            list();
        } catch (IOException | RuntimeException e) {
            close();
            throw e instanceof IOException failure ? failure : unreadable(e);
        }
    }

    static boolean hasItsEnding(String name) {
        return ENDING.matcher(name).find();
    }

    DiskOrArchiveEntry.Folder top() {
        return top.named("");
    }

    private static InputStream decompressed(InputStream in) throws IOException {
        in.mark(4);
        byte[] start = in.readNBytes(4);
        in.reset();
        if (GzipCompressorInputStream.matches(start, start.length)) {
            return GzipCompressorInputStream.builder()
                    .setInputStream(in)
                    .setDecompressConcatenated(true)
                    .get();
        }
        return BZip2CompressorInputStream.matches(start, start.length)
                ? new BZip2CompressorInputStream(in, true)
                : in;
    }

    private void list() throws IOException {
        ByteBuffer start = ByteBuffer.allocate(512);
        copy.read(start, 0);
        copy.position(0);
        try {
            if (TarArchiveInputStream.matches(start.array(), start.position())) {
                listTar(new TarFile(copy, 10_240, 512, UTF_8.name(), false));
            } else {
                listZip(ZipFile.builder().setSeekableByteChannel(copy).setCharset("IBM437").get());
            }
        } catch (IOException e) {
            throw unreadable(e);
        }
    }

    private static IOException unreadable(Exception cause) {
        return new IOException("it is not a zip, or is cut short", cause);
    }

    private void listTar(TarFile tar) {
        for (TarArchiveEntry entry : tar.getEntries()) {
            if (entry.isSymbolicLink() || entry.isLink()) {
                add(entry.getName(), DiskOrArchiveEntry.Link::new);
            } else if (!entry.isDirectory()) {
                FileTime time = entry.getLastModifiedTime();
                add(
                        entry.getName(),
                        name -> new DiskOrArchiveEntry.File(name, time, () -> open(entry)));
            }
        }
    }

    /** {@link TarFile}'s own streams share one position, so two threads would mix their bytes. */
    private InputStream open(TarArchiveEntry entry) {
        return new BoundedSeekableByteChannelInputStream(
                entry.getDataOffset(), entry.getSize(), copy);
    }

    private void listZip(ZipFile zip) {
        for (ZipArchiveEntry entry : Collections.list(zip.getEntries())) {
            if (entry.isUnixSymlink()) {
                add(name(entry), DiskOrArchiveEntry.Link::new);
            } else if (!entry.isDirectory()) {
                FileTime time = entry.getLastModifiedTime();
                add(
                        name(entry),
                        name -> new DiskOrArchiveEntry.File(name, time, () -> open(zip, entry)));
            }
        }
    }

    /** With no UTF-8 flag, Windows means its old code page, but macOS and Canvas mean UTF-8. */
    private static String name(ZipArchiveEntry entry) {
        String utf8 = new String(entry.getRawName(), UTF_8);
        return entry.getNameSource() == ZipArchiveEntry.NameSource.NAME && !utf8.contains("\uFFFD")
                ? utf8
                : entry.getName();
    }

    private static InputStream open(ZipFile zip, ZipArchiveEntry entry) throws IOException {
        if (entry.getGeneralPurposeBit().usesEncryption()) {
            throw new IOException("it has a password");
        }
        try {
            return ChecksumInputStream.builder()
                    .setInputStream(zip.getInputStream(entry))
                    .setChecksum(new CRC32())
                    .setExpectedChecksumValue(entry.getCrc())
                    .get();
        } catch (NoClassDefFoundError e) {
            // Commons Compress leaves XZ and Zstandard to libraries that the kit does not have.
            throw new IOException("it is compressed in a way that the kit cannot read", e);
        }
    }

    private void add(String path, Function<String, DiskOrArchiveEntry> node) {
        List<String> names =
                Stream.of(path.split("[/\\\\]", MOST_FOLDERS))
                        .filter(it -> !it.isEmpty() && !it.equals("."))
                        .toList();
        if (!names.isEmpty() && !path.endsWith("\\")) {
            Branch branch = top;
            for (String folder : names.subList(0, names.size() - 1)) {
                branch = branch.folders.computeIfAbsent(folder, _ -> new Branch());
            }
            branch.files.add(node.apply(names.getLast()));
        }
    }

    @Override
    public void close() {
        try {
            copy.close();
        } catch (IOException _) {
            // It was only a copy.
        }
    }
}
