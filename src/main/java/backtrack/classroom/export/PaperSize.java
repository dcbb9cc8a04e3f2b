package backtrack.classroom.export;

/** The sizes that a PDF's pages can have. */
public enum PaperSize {
    A4,
    LETTER
}
