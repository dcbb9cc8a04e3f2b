package backtrack.platform;

import java.io.File;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Takes this computer's folders out of text that is to be handed on: {@code /home/kim/a.txt}
 * becomes {@code <folder>/a.txt}. The disk says how much of a text is a folder, so names with
 * spaces and folders that the kit knows nothing of are found too.
 */
public final class LocalPathRedactor implements UnaryOperator<String> {
    private static final String FOLDER = "<folder>";

    /** A slash, a drive or a Windows share, and the start of a name. */
    private static final Pattern ROOT =
            Pattern.compile(
                    "(/|(?<![\\p{L}\\p{N}])[A-Za-z]:[\\\\/]+|\\\\{2,4}[\\w.-]+\\\\+)(?=[._]?[\\p{L}\\p{N}])");

    private static final Pattern NAME = Pattern.compile("[^\\\\/\\n]{1,255}");
    private static final Pattern END_OF_WORD = Pattern.compile("(?<=[^ .])(?![\\p{L}\\p{N}])");
    private static final Pattern SEPARATOR = Pattern.compile("/|\\\\{1,2}");
    private static final Pattern CUT_SHORT =
            Pattern.compile("[\\\\/]+([^\\\\/\\n]{1,255}?)(?=…|\\.\\.\\.)");
    private static final int MOST_WORDS = 24;

    /** A folder that a text names: where in the text it ends, and how many names that took. */
    private record Folder(File file, int end, int depth) {}

    private final String authored;

    /** A path that is typed out in {@code authored}, the code that goes with the text, is left. */
    public LocalPathRedactor(String authored) {
        this.authored = authored;
    }

    @Override
    public String apply(String text) {
        StringBuilder masked = new StringBuilder();
        Matcher root = ROOT.matcher(text);
        int copied = 0;
        for (int at = 0; root.find(at); ) {
            Folder folder = deepest(text, root);
            at = folder.end();
            // In "either/or" or "./tmp", one name that is also a folder's is chance.
            boolean joined =
                    root.start() > 0
                            && (Character.isLetterOrDigit(text.charAt(root.start() - 1))
                                    || ".<".indexOf(text.charAt(root.start() - 1)) >= 0);
            if (folder.depth() > (joined ? 1 : 0)
                    && !authored.contains(text.substring(root.start(), at))) {
                at = afterNameCutShort(text, folder);
                masked.append(text, copied, root.start()).append(FOLDER);
                copied = at;
            }
        }
        return masked.append(text, copied, text.length()).toString();
    }

    private static Folder deepest(String text, Matcher root) {
        String start = root.group().replace("\\\\\\\\", "\\\\");
        Folder folder = new Folder(new File(start), root.end(), 0);
        // Asking about any other share would reach out to the network.
        if (start.startsWith("\\") && !isOwnShare(start.replace("\\", ""))) {
            return folder;
        }
        for (int from = root.end(); ; ) {
            Folder inner = child(text, from, folder);
            Matcher separator = SEPARATOR.matcher(text).region(inner.end(), text.length());
            if (inner.equals(folder) || !separator.lookingAt()) {
                return inner;
            }
            folder = inner;
            from = separator.end();
        }
    }

    private static boolean isOwnShare(String host) {
        return Stream.of("user.dir", "user.home")
                .map(name -> System.getProperty(name, ""))
                .anyMatch(path -> path.startsWith("\\\\" + host + "\\"));
    }

    /** The folder inside this one with the longest name that starts here, or else this one. */
    private static Folder child(String text, int from, Folder parent) {
        Matcher name = NAME.matcher(text).region(from, text.length());
        Folder found = parent;
        if (name.lookingAt()) {
            String words = name.group();
            Matcher end = END_OF_WORD.matcher(words);
            for (int tried = 0; tried < MOST_WORDS && end.find(); tried++) {
                String written = words.substring(0, end.start());
                for (String spelling : Arrays.asList(written, fromUrl(written))) {
                    File file = new File(parent.file(), spelling);
                    found =
                            file.isDirectory()
                                    ? new Folder(file, from + written.length(), parent.depth() + 1)
                                    : found;
                }
            }
        }
        return found;
    }

    private static String fromUrl(String name) {
        try {
            return URLDecoder.decode(name.replace("+", "%2B"), StandardCharsets.UTF_8);
        } catch (IllegalArgumentException _) {
            return name;
        }
    }

    /** A long value is shown with its end cut off, which may leave half a folder's name. */
    private static int afterNameCutShort(String text, Folder folder) {
        Matcher cut = CUT_SHORT.matcher(text).region(folder.end(), text.length());
        File[] inner = cut.lookingAt() ? folder.file().listFiles(File::isDirectory) : null;
        return inner != null
                        && Arrays.stream(inner)
                                .anyMatch(it -> it.getName().startsWith(fromUrl(cut.group(1))))
                ? cut.end()
                : folder.end();
    }
}
