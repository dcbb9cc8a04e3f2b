package backtrack.exercise;

import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * Another answer on record, as edits to the model answer.
 *
 * @param label for a wrong one, the mistake that must be named, or else the test that must fail
 *     first with no mistake named
 * @param line where it is in the notes
 */
public record AlternativeAnswer(boolean right, String label, int line, List<Edit> edits) {
    /** Code to find, whatever its spaces and line breaks, and what to put in its place. */
    public record Edit(String old, String replacement) {
        Edit with(char sign, String code) {
            return sign == '-'
                    ? new Edit(old + code + "\n", replacement)
                    : new Edit(old, replacement + code + "\n");
        }
    }

    /** The model answer with these edits. The notes are named if one does not fit it. */
    public String applyTo(String answer, Path notes) {
        String text = answer;
        for (Edit edit : edits) {
            String pattern = ModelAnswer.anySpacing(edit.old());
            List<MatchResult> found = Pattern.compile(pattern).matcher(text).results().toList();
            if (found.size() != 1) {
                throw ExerciseNotesFile.fault(
                        notes,
                        line,
                        "the model answer must have `%s` once, and has it %d times."
                                .formatted(edit.old().strip().replace('\n', ' '), found.size()));
            }
            text =
                    text.substring(0, found.getFirst().start())
                            + edit.replacement().strip()
                            + text.substring(found.getFirst().end());
        }
        return text;
    }
}
