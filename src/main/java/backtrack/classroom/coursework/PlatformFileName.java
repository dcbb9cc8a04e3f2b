package backtrack.classroom.coursework;

import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What a learning platform put in the name of a file or folder that it hands to the teacher.
 *
 * @param id the platform's number or user name for the learner, or ""
 * @param person the learner's name as the platform spells it, or ""
 * @param order sorts one learner's attempts from first to last, or is ""
 * @param file the name that the learner gave it
 */
record PlatformFileName(
        Platform platform, String id, String person, boolean late, String order, String file) {
    enum Platform {
        NONE,
        CANVAS,
        MOODLE,
        BRIGHTSPACE,
        BLACKBOARD,
        GITHUB
    }

    /** From {@code mod/assign/classes/downloader.php}: {@code NAME_7505_assignsubmission_file}. */
    private static final Pattern MOODLE =
            Pattern.compile("(.+?)(?:_(\\d+))?_assignsubmission_[a-z]+_?(.*)");

    /** From {@code lib/content_zipper.rb}: {@code familygiven_LATE_502_88002_FILE}. */
    private static final Pattern CANVAS =
            Pattern.compile(
                    "(?:(?!LATE_|anon_)([\\p{L}\\p{M}\\d_&&[^\\p{Lu}]]*?)_)?(LATE_)?(\\d+|anon_[A-Za-z\\d]+)"
                        + "_(?:(\\d{1,18})_(.+)|((?:text|link)\\.html))");

    /** {@code 13394-80551 - NAME - Mar 29, 2026 1205 PM - FILE}, or a folder with no file. */
    private static final Pattern BRIGHTSPACE =
            Pattern.compile(
                    "(\\d+)-\\d+ - (.+?) ?- ((?:(?! - ).)*\\d{4}(?:(?! - ).)*)(?: - (.+))?");

    /** {@code ASSIGNMENT_USER_attempt_2026-03-29-12-05-00_FILE}, or a receipt in {@code .txt}. */
    private static final Pattern BLACKBOARD =
            Pattern.compile("(.+)_attempt_(\\d{4}(?:-\\d\\d){5})_?(.*)");

    private static final List<DateTimeFormatter> BRIGHTSPACE_TIMES =
            List.of(
                    DateTimeFormatter.ofPattern("MMM d yyyy h mm a", Locale.US),
                    DateTimeFormatter.ofPattern("d MMM yyyy h mm a", Locale.US),
                    DateTimeFormatter.ofPattern("MMM d yyyy H mm", Locale.US),
                    DateTimeFormatter.ofPattern("d MMM yyyy H mm", Locale.US));

    /** Blackboard's ID still has the assignment's name before it, since both may hold a "_". */
    static PlatformFileName of(String name) {
        Matcher moodle = MOODLE.matcher(name);
        Matcher blackboard = BLACKBOARD.matcher(name);
        Matcher brightspace = BRIGHTSPACE.matcher(name);
        Matcher canvas = CANVAS.matcher(name);
        if (name.length() > 1_000) {
            return plain(name);
        } else if (canvas.matches() && !blackboard.matches()) {
            return new PlatformFileName(
                    Platform.CANVAS,
                    canvas.group(3),
                    text(canvas, 1),
                    canvas.group(2) != null,
                    "%18s".formatted(text(canvas, 4)),
                    text(canvas, 5) + text(canvas, 6));
        } else if (moodle.matches()) {
            return new PlatformFileName(
                    Platform.MOODLE, text(moodle, 2), moodle.group(1), false, "", moodle.group(3));
        } else if (brightspace.matches()) {
            return new PlatformFileName(
                    Platform.BRIGHTSPACE,
                    brightspace.group(1),
                    brightspace.group(2),
                    false,
                    sortable(brightspace.group(3)),
                    text(brightspace, 4));
        } else if (blackboard.matches()) {
            return new PlatformFileName(
                    Platform.BLACKBOARD,
                    blackboard.group(1),
                    "",
                    false,
                    blackboard.group(2),
                    blackboard.group(3));
        }
        return plain(name);
    }

    static PlatformFileName plain(String name) {
        return new PlatformFileName(Platform.NONE, "", "", false, "", name);
    }

    private static String text(Matcher match, int group) {
        return match.group(group) == null ? "" : match.group(group);
    }

    /** "" for a date in another language, and then the files' own times decide. */
    private static String sortable(String time) {
        String spaced =
                time.replace(",", "")
                        .replaceAll("(\\p{Lu}\\p{Ll}{2})\\p{Ll}*\\.?", "$1")
                        .replaceFirst("(\\d{4} \\d{1,2})[_.:]?(\\d\\d)", "$1 $2");
        for (DateTimeFormatter format : BRIGHTSPACE_TIMES) {
            try {
                return LocalDateTime.parse(spaced, format).toString();
            } catch (DateTimeParseException _) {
                // It may be in the next format.
            }
        }
        return "";
    }

    boolean isFromAPlatform() {
        return platform != Platform.NONE;
    }

    PlatformFileName withId(Platform from, String other) {
        return new PlatformFileName(from, other, person, late, order, file);
    }
}
