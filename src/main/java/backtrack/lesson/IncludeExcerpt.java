package backtrack.lesson;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The part of a file that an include asks for with {@code lines=}, {@code tag=} or {@code tags=}.
 */
record IncludeExcerpt(String text, int firstLine) {
    private static final Pattern TAG = Pattern.compile("\\b(tag|end)::(\\S+?)\\[](?=$| )");
    private static final Pattern RANGE =
            Pattern.compile("([1-9]\\d{0,8})(\\.\\.(?:-1|(\\d{1,9}))?)?");

    static IncludeExcerpt of(
            String text, Map<String, Object> attributes, String file, SourceLocation place)
            throws LessonException {
        List<String> ranges = parts(attributes.getOrDefault("lines", ""));
        List<String> tags =
                parts(attributes.getOrDefault("tag", attributes.getOrDefault("tags", "")));
        if (ranges.isEmpty() && tags.isEmpty()) {
            return new IncludeExcerpt(text, 1);
        }
        List<String> lines = text.lines().toList();
        BitSet chosen =
                ranges.isEmpty()
                        ? tagged(lines, tags, file, place)
                        : numbered(lines.size(), ranges, file, place);
        StringBuilder excerpt = new StringBuilder();
        chosen.stream().forEach(index -> excerpt.append(lines.get(index)).append('\n'));
        return new IncludeExcerpt(excerpt.toString(), Math.max(0, chosen.nextSetBit(0)) + 1);
    }

    private static List<String> parts(Object value) {
        return Pattern.compile("[;,]")
                .splitAsStream(value.toString())
                .map(String::strip)
                .filter(part -> !part.isEmpty())
                .toList();
    }

    private static BitSet numbered(
            int count, List<String> ranges, String file, SourceLocation place)
            throws LessonException {
        BitSet chosen = new BitSet();
        for (String range : ranges) {
            Matcher match = RANGE.matcher(range);
            if (!match.matches()) {
                throw new LessonException(place, "lines=" + range + " should look like 3..7.");
            }
            int first = Integer.parseInt(match.group(1));
            int last =
                    match.group(2) == null
                            ? first
                            : match.group(3) == null ? count : Integer.parseInt(match.group(3));
            if (first > Math.min(last, count)) {
                throw new LessonException(place, file + " has no lines " + range + ".");
            }
            chosen.set(first - 1, Math.min(last, count));
        }
        return chosen;
    }

    /** {@code !name} leaves a region out, {@code *} is every region and {@code **} every line. */
    private static BitSet tagged(
            List<String> lines, List<String> tags, String file, SourceLocation place)
            throws LessonException {
        Map<String, Boolean> wanted = new LinkedHashMap<>();
        tags.forEach(tag -> wanted.put(tag.replaceFirst("^!", ""), !tag.startsWith("!")));
        List<String> missing = new ArrayList<>(tags);
        missing.removeIf(tag -> tag.startsWith("!") || tag.startsWith("*"));
        Deque<Boolean> taking = new ArrayDeque<>();
        taking.push(wanted.getOrDefault("**", !wanted.containsValue(true)));
        BitSet chosen = new BitSet();
        for (int i = 0; i < lines.size(); i++) {
            Matcher mark = TAG.matcher(lines.get(i));
            boolean outer = taking.element();
            if (!mark.find()) {
                chosen.set(i, outer);
            } else if (mark.group(1).equals("tag")) {
                missing.remove(mark.group(2));
                boolean unnamed = (outer || taking.size() == 1) && wanted.getOrDefault("*", outer);
                taking.push(wanted.getOrDefault(mark.group(2), unnamed));
            } else if (taking.size() > 1) {
                taking.pop();
            }
        }
        if (!missing.isEmpty()) {
            throw new LessonException(place, file + " has no tag::" + missing.getFirst() + "[].");
        }
        return chosen;
    }
}
