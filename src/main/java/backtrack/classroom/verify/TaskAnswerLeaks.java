package backtrack.classroom.verify;

import backtrack.lesson.Block;
import backtrack.lesson.Lesson;
import backtrack.lesson.SourceLocation;
import backtrack.lesson.Task;
import backtrack.lesson.TextSpan;
import backtrack.syntax.JavaLexer;
import backtrack.syntax.JavaToken;

import java.util.List;
import java.util.stream.Collectors;

/** Finds what, further down a lesson, prints the answer to one of its tasks. */
record TaskAnswerLeaks(Lesson lesson, LessonErrorList faults) {
    /** Two searches of one shape share about half their lines. */
    private static final double MOST_SHARED = 0.8;

    /** A shorter answer than this could be anyone's code. */
    private static final int TELLING = 16;

    void check() {
        List<Block> blocks = Block.walk(lesson.blocks());
        for (Block.Cell cell : lesson.tasks()) {
            List<String> answer = answerLines(cell.task().orElseThrow());
            for (int at = blocks.indexOf(cell) + 1; at < blocks.size(); at++) {
                switch (blocks.get(at)) {
                    case Block.Box box when box.kind() == Block.Box.Kind.TEACHER ->
                            at += Block.walk(box.blocks()).size();
                    case Block.Cell it -> check(cell, answer, it.source(), it.place(), "this cell");
                    case Block.Listing it ->
                            check(cell, answer, it.source(), it.place(), "this listing");
                    case Block.Paragraph it -> {
                        String text = TextSpan.textOf(it.text());
                        String start = text.substring(0, Math.min(30, text.length()));
                        String name = "the paragraph \"" + start + "…\"";
                        check(cell, answer, text.replaceAll("['\"]", ""), cell.place(), name);
                    }
                    default -> {}
                }
            }
        }
    }

    private void check(
            Block.Cell task, List<String> answer, String text, SourceLocation place, String name) {
        String code = tight(text);
        if (String.join("", answer).length() >= TELLING
                && answer.stream().filter(code::contains).count() >= MOST_SHARED * answer.size()) {
            faults.add(
                    place,
                    "%s prints the answer to the task #%s. Call the task's code, or ask for"
                            + " other code in the task.",
                    name,
                    task.id());
        }
    }

    /** The whole of each line that has a marked part in it. */
    private static List<String> answerLines(Task task) {
        String model = task.model() + "\n";
        return task.parts().stream()
                .map(
                        part ->
                                model.substring(
                                        model.lastIndexOf('\n', part.start() - 1) + 1,
                                        model.indexOf('\n', part.end() - 1)))
                .flatMap(String::lines)
                .map(line -> tight(line).replaceAll("^}|[{;]$", ""))
                .filter(line -> line.matches(".*\\w.*"))
                .distinct()
                .toList();
    }

    private static String tight(String code) {
        return JavaLexer.tokens(code).stream()
                .filter(token -> !token.isComment())
                .map(JavaToken::text)
                .collect(Collectors.joining());
    }
}
