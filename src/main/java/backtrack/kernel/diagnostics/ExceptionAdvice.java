package backtrack.kernel.diagnostics;

import java.util.ConcurrentModificationException;
import java.util.InputMismatchException;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Objects;

/** Plain words for exceptions: what happened, and what to try. */
final class ExceptionAdvice {
    private static final List<AdvicePattern> NULLS =
            List.of(
                    new AdvicePattern(
                            "because the return value of \"\\w*Map\\.get",
                            "The map has no such key, so `get` gave `null`. Use `getOrDefault`, or"
                                    + " check with `containsKey` first."),
                    new AdvicePattern(
                            "because the return value of \"(?:[^\"(]*\\.)?(\\w+)\\(",
                            "`$1` returned `null`, and the code used that as an object. Check for"
                                    + " `null` first."),
                    new AdvicePattern(
                            "because \"(?:this\\.)?([^\"<]+)\" is null",
                            "`$1` is `null`: it refers to no object yet. Give it one before this"
                                    + " line."),
                    new AdvicePattern(
                            "",
                            "A value here is `null`: it refers to no object. Find where it should"
                                    + " have been given one."));

    private static final List<AdvicePattern> BOUNDS =
            List.of(
                    new AdvicePattern(
                            "for length 0$|Size: 0$",
                            "This is empty, so no index is valid. Add something first, or check its"
                                    + " size."),
                    new AdvicePattern(
                            "Index (-?\\d+) out of bounds for length (\\d+)",
                            "There is no index $1: the length is $2, and indexes run from 0 to one"
                                    + " less than that. Check where the index starts and stops."),
                    new AdvicePattern(
                            "",
                            "An index is out of range. Indexes run from 0 to one less than the"
                                    + " length: check for `<=` where `<` is meant."));

    private static final List<AdvicePattern> THROWN =
            List.of(
                    new AdvicePattern(
                            "^duplicate element: (.{0,80})",
                            "`Set.of` was given `$1` twice. Remove one, or use `new"
                                    + " HashSet<>(List.of(...))`, which drops repeats."),
                    new AdvicePattern(
                            "^duplicate key: (.{0,80})",
                            "`Map.of` was given the key `$1` twice. Each key can appear only"
                                    + " once."),
                    new AdvicePattern(
                            "^expected: (\\[+[A-Z][\\w.;]*)@\\p{XDigit}+<.* but was: \\1@",
                            "An array equals only itself. To compare what two arrays hold, use"
                                    + " `assertArrayEquals`."),
                    new AdvicePattern(
                            "^Not on FX application thread",
                            "A node on screen can be changed only on JavaFX's own thread. Put the"
                                    + " change inside `Platform.runLater(() -> ...)`."),
                    new AdvicePattern(
                            "duplicate children added",
                            "The same node was added to a pane twice. Make a new node for each"
                                    + " place, inside the loop."));

    private ExceptionAdvice() {}

    /** Explains an exception that a cell threw; "" if there is nothing to add. */
    static String explain(Throwable thrown) {
        String message =
                AdvicePattern.withoutPackages(Objects.requireNonNullElse(thrown.getMessage(), ""));
        return switch (thrown) {
            case IndexOutOfBoundsException _ -> AdvicePattern.first(BOUNDS, message).orElse("");
            case NullPointerException _ -> AdvicePattern.first(NULLS, message).orElse("");
            case UnsupportedOperationException _
                    when message.isEmpty() || message.equals("remove") ->
                    "This collection cannot be changed, like all those from `List.of`, `Set.of` and"
                            + " `Map.of`. Change a copy, such as `new ArrayList<>(list)`,"
                            + " `new HashSet<>(set)` or `new HashMap<>(map)`.";
            case ConcurrentModificationException _ ->
                    "A collection changed while a loop was going through it. Loop over a copy, or"
                            + " use `removeIf`.";
            case InputMismatchException _ ->
                    "The input was not the kind of value that the `Scanner` was asked for. Check"
                            + " with `hasNextInt()` before `nextInt()`.";
            case NoSuchElementException _ ->
                    "The code asked for an element, and there was none left. Check with `isEmpty()`"
                            + " or `hasNext()` first.";
            case ArithmeticException _ when message.contains("by zero") ->
                    "A whole number was divided by zero. Check the value to the right of `/` or"
                            + " `%`.";
            case NumberFormatException _ ->
                    new AdvicePattern(
                                    "input string: (\".{0,80}\")",
                                    "`$1` cannot be read as this kind of number. Look for spaces,"
                                            + " letters or a decimal point.")
                            .apply(message)
                            .orElse(
                                    "This text cannot be read as a number. Print it to see what it"
                                            + " holds.");
            case ClassCastException _ ->
                    new AdvicePattern(
                                    "class (\\S+) cannot be cast to class (\\S+)",
                                    "This value has the type `$1`, so it cannot be used as `$2`."
                                            + " Check with `instanceof` first.")
                            .apply(message)
                            .orElse(
                                    "This value is not of the type that it was cast to. Check with"
                                            + " `instanceof` first.");
            case NegativeArraySizeException _ ->
                    "An array cannot have a negative length. Check the number in `new"
                            + " ...[length]`.";
            case StackOverflowError _ ->
                    "A method kept calling itself until there was no room for more calls. Check"
                            + " that it has a base case, and that every call moves closer to it.";
            case IllegalArgumentException _, IllegalStateException _, AssertionError _ ->
                    AdvicePattern.first(THROWN, message).orElse("");
            default -> "";
        };
    }
}
