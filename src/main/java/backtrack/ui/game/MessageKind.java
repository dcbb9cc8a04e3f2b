package backtrack.ui.game;

/** What kind of news a message is, which gives it and its marks on the board their colour. */
enum MessageKind {
    PLAIN,
    HINT,
    RIGHT,
    CAUTION,
    WRONG
}
