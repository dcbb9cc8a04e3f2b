package backtrack.run;

import backtrack.trace.Symbol;
import backtrack.trace.SymbolTable;

/**
 * Where the run is in one cell or file.
 *
 * @param source the cell's id
 * @param text all of the cell's text, as it was run, but for any model answer in it
 * @param file the file's name without its folders, or "" unless the program has several
 */
public record SourceLine(String source, String text, int number, String file) {
    public static SourceLine at(int siteNumber, SymbolTable symbols) {
        Symbol.Site site = symbols.site(siteNumber);
        Symbol.Source source = symbols.source(site.source());
        String name = source.name().substring(source.name().lastIndexOf('/') + 1);
        return new SourceLine(
                source.name(), source.shown(), site.line(), symbols.files().size() > 1 ? name : "");
    }

    /** Such as "line 5", or "line 5 of Board.java". */
    public String place() {
        return "line " + number + (file.isEmpty() ? "" : " of " + file);
    }

    /** The line's own text, without its indent or the callouts that a lesson's list explains. */
    public String code() {
        return text.lines()
                .skip(number - 1L)
                .findFirst()
                .orElse("")
                .strip()
                .replaceFirst("\\s*//( *<\\d+>)+$", "");
    }
}
