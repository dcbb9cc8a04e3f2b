package backtrack.lesson;

import backtrack.search.playback.MarkedMoment;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A cell's {@code marks="12: The first dead end | 40: Row 0 moves on"}.
 *
 * @param unread the parts that are not a move's number, a colon and a name
 */
public record LessonMarks(List<MarkedMoment> moments, List<String> unread) {
    private static final Pattern MARK = Pattern.compile("([1-9]\\d{0,8})\\s*:\\s*(\\S.*)");

    public static LessonMarks of(Block.Cell cell) {
        List<MarkedMoment> moments = new ArrayList<>();
        List<String> unread = new ArrayList<>();
        String stated = cell.attributes().get("marks");
        for (String part : stated == null ? new String[0] : stated.split("\\|", -1)) {
            Matcher mark = MARK.matcher(part.strip());
            if (mark.matches()) {
                moments.add(new MarkedMoment(Integer.parseInt(mark.group(1)), 0, mark.group(2)));
            } else {
                unread.add(part.strip());
            }
        }
        return new LessonMarks(List.copyOf(moments), List.copyOf(unread));
    }
}
