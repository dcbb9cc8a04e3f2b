package backtrack.lesson.source;

import backtrack.lesson.source.SourceLines.Delimited;

import java.util.Optional;
import java.util.regex.Pattern;

/**
 * Makes each task of a lesson's text a plain cell under a YOUR TURN box, with its hints folded. Its
 * checks and its explanation are left out. The cell's code is for the caller to replace.
 */
public final class TaskMarkupRemover {
    private static final Pattern WITHHELD = role("checks|starter|why");
    private static final Pattern HINT = role("hint");
    private static final Pattern TASK = role("task");
    private static final Pattern KIND = Pattern.compile(", *task *= *[\"']?\\w+[\"']?");

    private TaskMarkupRemover() {}

    private static Pattern role(String names) {
        return Pattern.compile(
                "^(\\[(?:[\\w#.%-]*\\.|.*\\brole=\"?[\\w ]*?))\\b(?:" + names + ")\\b(?!-)");
    }

    public static String from(String text) {
        SourceLines lines = new SourceLines(text);
        StringBuilder rest = new StringBuilder();
        for (int at = 0; at < lines.size(); ) {
            int start = at;
            while (at < lines.size() && lines.isMetadata(at)) {
                at++;
            }
            String heading = lines.text(start, at);
            if (heading.lines().anyMatch(WITHHELD.asPredicate())) {
                at = endOfBlock(lines, at);
                continue;
            }
            for (int line = start; line < at; line++) {
                rest.append(plain(lines.text(line, line + 1)));
            }
            int end = at < lines.size() && lines.opensListing(at) ? endOfBlock(lines, at) : at + 1;
            rest.append(lines.text(at, Math.min(end, lines.size())));
            at = end;
        }
        return rest.toString();
    }

    private static String plain(String metadata) {
        if (HINT.matcher(metadata).find()) {
            return "[example%collapsible,title=\"Show a hint\"]" + metadata.replaceAll(".+", "");
        }
        return KIND.matcher(TASK.matcher(metadata).replaceFirst("$1try")).replaceFirst("");
    }

    /** The line after the delimited block or the paragraph that starts here. */
    private static int endOfBlock(SourceLines lines, int start) {
        Optional<Delimited> block =
                lines.blocks().stream().filter(it -> it.open() == start).findFirst();
        if (block.isPresent()) {
            return Math.max(start, block.get().close()) + 1;
        }
        int end = start;
        while (end < lines.size() && !lines.isBlank(end) && !closesABlock(lines, end)) {
            end++;
        }
        return end;
    }

    private static boolean closesABlock(SourceLines lines, int at) {
        return lines.blocks().stream().anyMatch(it -> it.close() == at);
    }
}
