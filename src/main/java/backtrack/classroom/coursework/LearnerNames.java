package backtrack.classroom.coursework;

import backtrack.platform.SafeLineText;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** People's names, made fit for a line of text or a file, and told apart. */
final class LearnerNames {
    /** At four bytes each, this many characters and an ending fit any file system's 255. */
    private static final int LONGEST = 50;

    private final Set<String> taken = new HashSet<>();

    /** On one line, with nothing that a terminal would obey or that reverses the text. */
    static String tidy(String name) {
        return SafeLineText.of(name);
    }

    /** Letters, digits and hyphens, which no system, shell or zip minds. */
    static String forFile(String name) {
        return forFile(name, LearnerNames::isFileName);
    }

    /** Under a Linux locale that is not UTF-8, some letters lose their accents, or are left out. */
    static String forFile(String name, Predicate<String> canBeInAName) {
        String plain =
                tidy(name)
                        .codePoints()
                        .mapToObj(Character::toString)
                        .flatMap(
                                it ->
                                        canBeInAName.test(it)
                                                ? Stream.of(it)
                                                : parts(it).filter(canBeInAName))
                        .collect(Collectors.joining())
                        .replaceAll("['’]", "")
                        .replaceAll("[^\\p{L}\\p{M}\\p{N}]+", "-")
                        .replaceFirst("^-", "");
        int length = Math.min(LONGEST, plain.codePointCount(0, plain.length()));
        plain = plain.substring(0, plain.offsetByCodePoints(0, length)).replaceFirst("-$", "");
        if (plain.isEmpty()) {
            return "learner";
        }
        // Windows keeps these names for devices.
        return plain.matches("(?i)con|prn|aux|nul|(com|lpt)\\p{N}") ? plain + "-learner" : plain;
    }

    private static Stream<String> parts(String letter) {
        return Normalizer.normalize(letter, Normalizer.Form.NFD)
                .codePoints()
                .mapToObj(Character::toString);
    }

    /** ASCII passes, so that punctuation becomes a hyphen on every system. */
    private static boolean isFileName(String letter) {
        try {
            return letter.charAt(0) < 128 || Path.of(letter).getNameCount() == 1;
        } catch (InvalidPathException _) {
            return false;
        }
    }

    /** What two names share if Windows or macOS would take them for the same. */
    static String key(String name) {
        return Normalizer.normalize(name, Normalizer.Form.NFKC)
                .toUpperCase(Locale.ROOT)
                .toLowerCase(Locale.ROOT);
    }

    /** The first few of a list, for a message. */
    static String some(List<String> names) {
        String more = names.size() > 6 ? " and " + (names.size() - 5) + " more" : "";
        return tidy(String.join(", ", more.isEmpty() ? names : names.subList(0, 5))) + more;
    }

    /** The name, or if it was given out before, the name with a number: "NAME (2)". */
    String label(String name) {
        return fresh(name, " (", ")");
    }

    /** The same for a file or folder: "Sam-Lee-2". */
    String file(String name) {
        return fresh(forFile(name), "-", "");
    }

    private String fresh(String name, String before, String after) {
        String fresh = name;
        for (int copy = 2; !taken.add(key(fresh)); copy++) {
            fresh = name + before + copy + after;
        }
        return fresh;
    }
}
