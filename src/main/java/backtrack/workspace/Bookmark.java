package backtrack.workspace;

/**
 * A reader's place in a lesson. It goes by blocks and not by pixels, so it holds in a window of
 * another size, and after the lesson has been edited.
 *
 * @param anchor the id of the last heading or cell that starts above the place, or ""
 * @param after how many blocks past that one the place is
 * @param block how many blocks past the title it is, in case the anchor has gone
 * @param percent how far down its block it is
 */
public record Bookmark(String anchor, int after, int block, int percent) {
    public static final Bookmark TOP = new Bookmark("", 0, 0, 0);
}
