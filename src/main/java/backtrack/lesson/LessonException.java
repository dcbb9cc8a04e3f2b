package backtrack.lesson;

/** A lesson cannot be read. The message is for the teacher: the file, the line and the cause. */
public final class LessonException extends Exception {
    private final transient Remark remark;

    LessonException(Place place, String cause) {
        super(place.say(cause));
        remark = new Remark(place, cause);
    }

    public Remark remark() {
        return remark;
    }
}
