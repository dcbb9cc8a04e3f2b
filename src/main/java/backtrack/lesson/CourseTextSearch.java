package backtrack.lesson;

import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Searches a course's words and code. It leaves out answers, so that a snippet spoils nothing. */
public final class CourseTextSearch {
    /**
     * The best passage of one section.
     *
     * @param section its heading, or "" above the first
     * @param anchor that heading's id
     * @param block the passage's place in {@link Block#walk} of the window's view, or -1 for the
     *     lesson's title
     * @param snippet text, in which the words that were found are bold
     */
    public record Hit(
            Lesson lesson, String section, String anchor, int block, List<TextSpan> snippet) {
        /** Such as "8 Backtracking › Recap". */
        public String where() {
            return (lesson.number() > 0 ? lesson.number() + " " : "")
                    + lesson.title()
                    + (section.isEmpty() ? "" : " › " + section);
        }
    }

    private record Passage(
            Lesson lesson,
            Block.Heading section,
            int block,
            String text,
            String folded,
            int weight) {}

    private static final Block.Heading NO_SECTION = new Block.Heading("", 0, List.of());
    private static final int TITLE = 6;
    private static final int HEADING = 4;
    private static final int PROSE = 2;
    private static final int CODE = 0;
    private static final int BEFORE = 35;
    private static final int SNIPPET = 125;

    private static final List<TextSpan> NOT_QUOTED =
            List.of(TextSpan.of("In a passage that waits for a prediction."));

    private final List<Passage> passages = new ArrayList<>();

    /** The file and place of each block that would give a prediction away. */
    private final Set<List<Object>> held = new HashSet<>();

    /**
     * A lesson that does not open is left out.
     *
     * @param open lessons to take as they are, whether or not they are in the course
     */
    public CourseTextSearch(Course course, List<Lesson> open) {
        List<Path> order = course.files().stream().map(Path::normalize).toList();
        Map<Path, Lesson> lessons =
                new TreeMap<>(
                        Comparator.<Path>comparingInt(order::indexOf)
                                .thenComparing(Comparator.naturalOrder()));
        open.forEach(lesson -> lessons.put(lesson.file().normalize(), lesson));
        for (Path file : course.files()) {
            try {
                if (!lessons.containsKey(file.normalize())) {
                    lessons.put(file.normalize(), course.read(file));
                }
            } catch (LessonException _) {
                // Opening it will say what is wrong.
            }
        }
        lessons.values().forEach(this::add);
    }

    private void add(Lesson lesson) {
        add(lesson, NO_SECTION, -1, lesson.title(), TITLE);
        List<Block> blocks = Block.walk(LearnerView.withNotes(lesson, Medium.WINDOW).blocks());
        Block.Heading section = NO_SECTION;
        int questionEnds = 0;
        for (int at = 0; at < blocks.size(); at++) {
            boolean inQuestion = at < questionEnds;
            switch (blocks.get(at)) {
                case Block.Heading heading -> {
                    section = heading;
                    add(lesson, section, at, TextSpan.textOf(heading.text()), HEADING);
                }
                case Block.Box box when box.kind() == Block.Box.Kind.REVEAL && inQuestion ->
                        at += Block.walk(box.blocks()).size();
                case Block.Box box -> {
                    if (box.kind() == Block.Box.Kind.PREDICT || box.kind() == Block.Box.Kind.TRY) {
                        questionEnds =
                                Math.max(questionEnds, at + 1 + Block.walk(box.blocks()).size());
                    }
                    add(lesson, section, at, TextSpan.textOf(box.title()), PROSE);
                }
                case Block.Definition entry -> {
                    // Each term is a section of its own, so that a glossary can give many hits.
                    var term = new Block.Heading(section.id(), 0, entry.term());
                    int start = at;
                    StringBuilder text = new StringBuilder(TextSpan.textOf(entry.term()) + ": ");
                    for (Block block : entry.blocks()) {
                        if (!(block instanceof Block.Paragraph paragraph)) {
                            break;
                        }
                        text.append(TextSpan.textOf(paragraph.text())).append(' ');
                        at++;
                    }
                    add(lesson, term, start, text.toString(), PROSE);
                }
                case Block.Paragraph it ->
                        add(lesson, section, at, TextSpan.textOf(it.text()), PROSE);
                case Block.Caption it ->
                        add(lesson, section, at, TextSpan.textOf(it.text()), PROSE);
                case Block.Diagram it ->
                        add(lesson, section, at, TextSpan.textOf(it.caption()), PROSE);
                case Block.Image it -> add(lesson, section, at, it.alt(), PROSE);
                case Block.Cell it ->
                        add(lesson, section, at, it.title() + " " + it.source(), CODE);
                case Block.Listing it when !it.attributes().containsKey("replaces") ->
                        add(lesson, section, at, it.source(), CODE);
                case Block.Held it -> {
                    IntStream.rangeClosed(at, at + Block.walk(it.blocks()).size())
                            .forEach(block -> held.add(List.of(lesson.file(), block)));
                }
                default -> {}
            }
        }
    }

    private void add(Lesson lesson, Block.Heading section, int block, String text, int weight) {
        String line = text.replaceAll("[\\s\\p{Cc}\\p{Zs}]+", " ").strip();
        passages.add(new Passage(lesson, section, block, line, fold(line), weight));
    }

    /** The sections with a passage that holds all the words: the best first, then in order. */
    public List<Hit> search(String query) {
        String phrase =
                fold(query).replaceAll("[\\s\\p{Zs}]+", " ").strip().replaceAll("^\"(.+)\"$", "$1");
        if (phrase.isEmpty()) {
            return List.of();
        }
        // A plural finds its singular.
        List<String> words =
                Stream.of(phrase.split(" "))
                        .map(it -> it.replaceFirst("(?<=\\p{L}{2}[a-rt-z])s$", ""))
                        .toList();
        Set<List<Object>> sections = new HashSet<>();
        return passages.stream()
                .filter(passage -> words.stream().allMatch(passage.folded()::contains))
                .sorted(Comparator.comparingInt(passage -> -score(passage, phrase, words)))
                .filter(
                        passage ->
                                sections.add(List.of(passage.lesson().file(), passage.section())))
                .map(passage -> hit(passage, words))
                .toList();
    }

    private static int score(Passage passage, String phrase, List<String> words) {
        String heading = fold(TextSpan.textOf(passage.section().text()));
        return passage.weight()
                + (passage.folded().contains(phrase) ? 1 : 0)
                + (words.stream().allMatch(word -> start(heading, word) >= 0) ? 2 : 0)
                + (words.stream().allMatch(word -> start(passage.folded(), word) >= 0) ? 8 : 0);
    }

    /** Where a word of the text first starts with this, or -1. */
    private static int start(String text, String word) {
        int at = text.indexOf(word);
        while (at > 0 && Character.isLetterOrDigit(text.charAt(at - 1))) {
            at = text.indexOf(word, at + 1);
        }
        return at;
    }

    private Hit hit(Passage passage, List<String> words) {
        // A title or a heading is shown already, so its snippet is what follows it.
        Passage quoted =
                passage.weight() < HEADING
                        ? passage
                        : passages.stream()
                                .filter(it -> it.lesson().file().equals(passage.lesson().file()))
                                .filter(
                                        it ->
                                                it.block() > passage.block()
                                                        && it.weight() == PROSE
                                                        && !it.text().isEmpty())
                                .findFirst()
                                .orElse(passage);
        return new Hit(
                passage.lesson(),
                TextSpan.textOf(passage.section().text()).replace('\n', ' '),
                passage.section().id(),
                passage.block(),
                held.contains(List.of(quoted.lesson().file(), quoted.block()))
                        ? NOT_QUOTED
                        : snippet(quoted, words));
    }

    private static List<TextSpan> snippet(Passage passage, List<String> words) {
        String text = passage.text();
        String folded = passage.folded();
        int first = start(folded, words.getFirst());
        first = first < 0 ? folded.indexOf(words.getFirst()) : first;
        int from =
                first < 2 * BEFORE
                        ? 0
                        : Math.max(text.lastIndexOf(' ', first - BEFORE) + 1, first - 2 * BEFORE);
        int to = Math.min(text.length(), from + SNIPPET);
        if (to < text.length() && text.lastIndexOf(' ', to) > first + words.getFirst().length()) {
            to = text.lastIndexOf(' ', to);
        }
        List<TextSpan> spans = new ArrayList<>();
        StringBuilder plain = new StringBuilder(from > 0 ? "…" : "");
        for (int at = from; at < to; ) {
            int here = at;
            int found =
                    words.stream()
                            .filter(it -> folded.startsWith(it, here))
                            .mapToInt(String::length)
                            .max()
                            .orElse(0);
            if (found == 0) {
                plain.append(text.charAt(at++));
            } else {
                found += folded.startsWith("s", at + found) ? 1 : 0;
                spans.add(TextSpan.of(plain.toString()));
                spans.add(TextSpan.of(text.substring(at, at + found), TextSpan.Style.BOLD));
                plain.setLength(0);
                at += found;
            }
        }
        spans.add(TextSpan.of(plain + (to < text.length() ? "…" : "")));
        return List.copyOf(spans);
    }

    /** Without capitals, accents or typesetting, and just as long. */
    private static String fold(String text) {
        char[] letters = text.toCharArray();
        for (int at = 0; at < letters.length; at++) {
            char letter = letters[at];
            letters[at] =
                    switch (letter) {
                        case '’', '‘' -> '\'';
                        case '“', '”' -> '"';
                        case '×' -> 'x';
                        default ->
                                Character.toLowerCase(
                                        letter < 0x80 || letter > 0x24f
                                                ? letter
                                                : Normalizer.normalize(
                                                                "" + letter, Normalizer.Form.NFD)
                                                        .charAt(0));
                    };
        }
        return new String(letters);
    }
}
