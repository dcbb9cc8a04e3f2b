package backtrack.lesson;

import java.nio.file.Path;
import java.util.List;

/** A lesson or a program cannot be read. The message gives the file, the line and the cause. */
public final class LessonException extends Exception {
    private final transient AuthorWarning remark;
    private final transient List<Path> parts;

    public LessonException(SourceLocation place, String cause) {
        this(new AuthorWarning(place, cause), List.of());
    }

    LessonException(AuthorWarning remark, List<Path> parts) {
        super(remark.toString());
        this.remark = remark;
        this.parts = parts;
    }

    /** The includes and pictures that were asked for. Saving one of them may mend the lesson. */
    public List<Path> parts() {
        return parts;
    }

    public AuthorWarning remark() {
        return remark;
    }
}
