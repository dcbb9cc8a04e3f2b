package backtrack.puzzle.text;

import backtrack.puzzle.text.LineReader.Line;

import java.util.regex.Pattern;

/**
 * The lines of a file that are a program's own code. A short statement or a list of names has the
 * shape of a row of cells, and must not be reported as a damaged board.
 */
public final class ProgramLines {
    private static final Pattern PROGRAM =
            Pattern.compile(
                    "^\\s*+(import|package|from|def|public|private|static|void|function|const|class)\\s++[A-Za-z_]|=\\s*+[\\[{]");
    private static final Pattern NAME = Pattern.compile("[a-np-wyz]|=\\s*+\\w|\\p{L}_\\p{L}");
    private static final Pattern SMALL_LETTERS = Pattern.compile("[\\W]*+[a-z]{4,32}[\\W]*+");

    /** More than the rows that wait to be made into boards. */
    private static final int REMEMBERED = 8192;

    private final int[] code = new int[REMEMBERED];
    private boolean isProgram;
    private boolean inCode;

    /** Takes each line of the file. */
    public void recognise(Line line) {
        String text = line.text();
        isProgram =
                isProgram
                        || (!text.isEmpty()
                                && !isCell(text.charAt(0))
                                && PROGRAM.matcher(text).find());
    }

    /**
     * Takes each row of a literal, and each line outside one. Says if code starts or ends there.
     */
    public boolean turnsAt(Line line) {
        String text = line.text();
        boolean before = inCode;
        inCode =
                isProgram
                        && NAME.matcher(text.replaceFirst("(//|#).*", "")).find()
                        && !areRegions(text);
        if (inCode) {
            code[line.number() % REMEMBERED] = line.number();
        }
        return inCode != before;
    }

    boolean holds(int line) {
        return line > 0 && code[line % REMEMBERED] == line;
    }

    private static boolean isCell(char first) {
        return first == '.' || CellSymbols.isDigit(first);
    }

    /** In a row of regions, unlike a word, many letters repeat the one before. */
    private static boolean areRegions(String text) {
        String letters = text.replaceAll("[^a-z]", "");
        return SMALL_LETTERS.matcher(text).matches()
                && letters.replaceAll("(.)\\1+", "$1").length() * 4 < letters.length() * 3;
    }
}
