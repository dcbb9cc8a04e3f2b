package backtrack.classroom.coursework;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Makes zips for tests. */
public final class TestZips {
    private TestZips() {}

    /** Takes each file's name, and then its text or bytes. */
    public static byte[] of(Object... files) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            for (int at = 0; at < files.length; at += 2) {
                zip.putNextEntry(new ZipEntry((String) files[at]));
                zip.write(
                        files[at + 1] instanceof byte[] raw
                                ? raw
                                : ((String) files[at + 1]).getBytes(UTF_8));
            }
        }
        return bytes.toByteArray();
    }
}
