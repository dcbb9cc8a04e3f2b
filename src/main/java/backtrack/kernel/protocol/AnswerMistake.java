package backtrack.kernel.protocol;

import java.io.Serializable;

/**
 * A known mistake outside searching, which a failed test was seen to make.
 *
 * @param name such as {@code shallow-copy}
 * @param line the line of the answer, or 0 if it has none
 * @param sentence what happened and what to try, with code in backticks
 */
public record AnswerMistake(String name, int line, String sentence) implements Serializable {}
