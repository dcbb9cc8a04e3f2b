package backtrack.lesson;

/** Where in a lesson's files something is. Line 0 means the file as a whole. */
record Place(String file, int line) {
    String say(String message) {
        return file + (line > 0 ? ", line " + line : "") + ": " + message;
    }
}
