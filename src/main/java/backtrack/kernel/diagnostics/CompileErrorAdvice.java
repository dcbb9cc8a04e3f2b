package backtrack.kernel.diagnostics;

import java.util.Collection;
import java.util.List;

/** Plain words for compile errors: what happened, and what to try. */
public final class CompileErrorAdvice {
    /** Matched against javac's message, with package names taken out. */
    private static final List<AdvicePattern> MESSAGES =
            List.of(
                    new AdvicePattern(
                            "^';' expected",
                            "Java expected the statement to end here. Add a `;`, or look for a"
                                    + " missing operator or comma."),
                    new AdvicePattern(
                            "^<identifier> expected",
                            "Java expected a name here. A declaration has a type and then a name,"
                                    + " as in `int row`."),
                    new AdvicePattern(
                            "^illegal start of (expression|type)",
                            "Something is missing or out of place here. Look just before the mark"
                                    + " for an operator with nothing after it, or a spare comma."),
                    new AdvicePattern(
                            "^not a statement",
                            "This works out a value and does nothing with it. Store it in a"
                                    + " variable, return it or print it."),
                    new AdvicePattern(
                            "^missing return statement",
                            "There is a way to reach the end of this method without a `return`. Add"
                                    + " one after the last `if` or loop."),
                    new AdvicePattern(
                            "unexpected return value",
                            "This method is `void`, so it cannot return a value. Replace `void`"
                                    + " with the value's type, or write `return;`."),
                    new AdvicePattern(
                            "missing return value",
                            "This method promises a result. Put a value after `return`, or make the"
                                    + " method `void`."),
                    new AdvicePattern(
                            "lossy conversion from (\\w+) to (\\w+)",
                            "Not every `$1` fits in the type `$2`. Use `$1` throughout, or write"
                                    + " `($2)` before the value to cut it down."),
                    new AdvicePattern(
                            "\\bvoid cannot be converted|^'void' type not allowed",
                            "This method is `void`: it returns no value to use. Call it on a line"
                                    + " of its own, or give it a result."),
                    new AdvicePattern(
                            "types: String cannot be converted to char",
                            "Double quotes make a `String`, and a `char` is needed. Use single"
                                    + " quotes, as in `'a'`, or `charAt(0)`."),
                    new AdvicePattern(
                            "types: String cannot be converted to (int|Integer)$",
                            "This is a `String`, and an `$1` is needed. Leave out the quotes, or"
                                    + " read the number with `Integer.parseInt(...)`."),
                    new AdvicePattern(
                            "types: (int|long|double|char|boolean) cannot be converted to String$",
                            "This has the type `$1`, and a `String` is needed."
                                    + " `String.valueOf(...)` turns it into text."),
                    new AdvicePattern(
                            "types: (int|long) cannot be converted to boolean",
                            "Java needs `true` or `false` here, and this is a number. Compare it"
                                    + " with something, as in `!= 0`."),
                    new AdvicePattern(
                            "types: ([^\\n]+) cannot be converted to ([^\\n]+)",
                            "This has the type `$1`, but `$2` is needed here. Change the value, or"
                                    + " the type that it goes into."),
                    new AdvicePattern(
                            "required: reference\\s+found: +int$",
                            "Only classes go between `<` and `>`. Write `Integer` in place of"
                                    + " `int`."),
                    new AdvicePattern(
                            "required: reference\\s+found: +char$",
                            "Only classes go between `<` and `>`. Write `Character` in place of"
                                    + " `char`."),
                    new AdvicePattern(
                            "required: reference\\s+found: +(\\w+)",
                            "Only classes go between `<` and `>`. Write `$1` with a capital"
                                    + " letter."),
                    new AdvicePattern(
                            "required: variable\\s+found: +value",
                            "Only a variable can be given a value. To change a list use `set`, to"
                                    + " change a record make a new one, and to compare use `==`."),
                    new AdvicePattern(
                            "^array required, but String",
                            "Square brackets work only on arrays. For one character of a `String`,"
                                    + " use `charAt(i)`."),
                    new AdvicePattern(
                            "^array required, but (\\w*Map)\\b",
                            "Square brackets work only on arrays. On a `$1`, use `get(key)` and"
                                    + " `put(key, value)`."),
                    new AdvicePattern(
                            "^array required, but (\\w*List)\\b",
                            "Square brackets work only on arrays. On a `$1`, use `get(i)` and"
                                    + " `set(i, value)`."),
                    new AdvicePattern(
                            "^array required, but (.+) found",
                            "Square brackets work only on arrays, and this has the type `$1`. Is"
                                    + " there one `[...]` too many?"),
                    new AdvicePattern(
                            "^(?:method|constructor) (\\w+) .*required: no arguments",
                            "`$1` takes no arguments. Leave its brackets empty."),
                    new AdvicePattern(
                            "^(?:method|constructor) (\\w+) .*required: ([^\\n"
                                    + "]+)\\s+found: +no arguments",
                            "`$1` takes `($2)`, but was given nothing. Pass one value for each"
                                    + " parameter."),
                    new AdvicePattern(
                            "^(?:method|constructor) (\\w+) .*required: ([^\\n"
                                    + "]+)\\s+found: +([^\\n"
                                    + "]+)",
                            "`$1` takes `($2)`, but was given `($3)`. Check the number and the"
                                    + " order of the arguments."),
                    new AdvicePattern(
                            "^no suitable \\w+ found for (\\w+)\\(([^\\n]*)\\)",
                            "No version of `$1` takes `($2)`. Check the number and the types of the"
                                    + " arguments."),
                    new AdvicePattern(
                            "^variable (\\S+) might not have been initialized",
                            "`$1` may have no value yet when this line runs. Give it one where you"
                                    + " declare it."),
                    new AdvicePattern(
                            "^variable (\\S+) is already defined",
                            "There is already a variable `$1` here. To change it, leave out the"
                                + " type; for a second one, or a lambda's parameter, choose another"
                                + " name."),
                    new AdvicePattern(
                            "^method (\\S+) is already defined",
                            "There is already a method `$1`. Remove one of them, or rename it."),
                    new AdvicePattern(
                            "^unreachable statement",
                            "This line can never run: a `return`, `break`, `continue` or endless"
                                    + " loop comes before it. Move it up, or remove it."),
                    new AdvicePattern(
                            "does not cover all possible input values",
                            "This `switch` has no case for some values. Add the missing `case`, or"
                                    + " a `default`."),
                    new AdvicePattern(
                            "^duplicate case label",
                            "An earlier `case` has the same value. Remove or change one of them."),
                    new AdvicePattern(
                            "dominated by a preceding case",
                            "An earlier `case` already takes everything that this one would. Put"
                                    + " the more specific case first."),
                    new AdvicePattern(
                            "^incorrect number of nested patterns\\s+required: ([^\\n]*)",
                            "A record pattern needs one part for each component, here `($1)`. Write"
                                    + " `_` for a part that you do not need."),
                    new AdvicePattern(
                            "final variable (\\S+)",
                            "`$1` is final, as every component of a record is, so it cannot change."
                                    + " Make a new value instead."),
                    new AdvicePattern(
                            "^(\\w+) has private access in (\\S+)",
                            "`$1` is private to `$2`. If that is a record, read it with brackets:"
                                    + " `$1()`."),
                    new AdvicePattern(
                            "^unclosed string literal",
                            "This string has no closing `\"`. Add one before the end of the line."),
                    new AdvicePattern(
                            "^(unclosed|empty) character literal",
                            "Single quotes hold exactly one character, as in `'a'`. Use double"
                                    + " quotes for a `String`."),
                    new AdvicePattern(
                            "^illegal character: '\\\\u201[89cd]'",
                            "This is a curly quote, as slides and word processors make. Type it"
                                    + " again as a straight `\"` or `'`."),
                    new AdvicePattern(
                            "^illegal character: '#'",
                            "A comment in Java starts with `//`, not `#`."),
                    new AdvicePattern(
                            "^illegal character",
                            "Java cannot read this character, which may be invisible or have come"
                                    + " with pasted text. Delete it and type it again."),
                    new AdvicePattern(
                            "^illegal escape character",
                            "In a string, a backslash starts a code such as `\\n"
                                    + "`. For a backslash itself, write `\\\\`."),
                    new AdvicePattern(
                            "^'else' without 'if'",
                            "This `else` does not follow an `if`. Look for a `;` straight after `if"
                                + " (...)`, or for two statements that need `{ }` around them."),
                    new AdvicePattern(
                            "return type required",
                            "A method needs the type of its result before its name, or `void` if it"
                                    + " has none. A constructor must have the name of its class."),
                    new AdvicePattern(
                            "^unreported exception (\\w+)",
                            "This can throw `$1`, and Java wants a plan for that. Add `throws $1`"
                                    + " to the method, or use `try` and `catch`."),
                    new AdvicePattern(
                            "operator '([=!]=)'\\s+first type: +([^\\n"
                                    + "]+)\\s+second type: +([^\\n"
                                    + "]+)",
                            "`$1` cannot compare `$2` with `$3`. Give both sides the same type."),
                    new AdvicePattern(
                            "operator '(\\S+)'\\s+first type: +([^\\n"
                                    + "]+)\\s+second type: +([^\\n"
                                    + "]+)",
                            "`$1` does not work between `$2` and `$3`. Check what each side"
                                    + " holds."),
                    new AdvicePattern(
                            "^bad operand type (.+) for unary operator '(\\S+)'",
                            "`$2` does not work on the type `$1`. Check the value, and whether it"
                                    + " needs brackets around it."),
                    new AdvicePattern(
                            "^(List|Set|Map) is abstract",
                            "`$1` is an interface, so `new` cannot make one. Make an `ArrayList`"
                                    + " for a `List`, a `HashSet` for a `Set`, a `HashMap` for a"
                                    + " `Map`."),
                    new AdvicePattern(
                            "^(\\S+) is abstract; cannot",
                            "`$1` only describes what other classes can do. Use `new` with a class"
                                    + " that implements or extends it."),
                    new AdvicePattern(
                            "^(\\w+) cannot be dereferenced",
                            "A plain `$1` has no methods or fields, so no dot can follow it. Use"
                                    + " operators such as `==` and `+`."),
                    new AdvicePattern(
                            "^(break|continue) outside",
                            "`$1` works only inside a loop. To leave a method, use `return`."),
                    new AdvicePattern(
                            "^non-static \\w+ (\\S+) cannot",
                            "`$1` belongs to an object, not to its class. Put a variable before the"
                                    + " dot, or remove `static` from the code that uses it."),
                    new AdvicePattern(
                            "^(\\S+) is not abstract and does not override abstract method (\\S+)"
                                    + " in (\\S+)",
                            "To be a `$3`, `$1` must have the method `$2`. Add it, and make it"
                                    + " `public`."),
                    new AdvicePattern(
                            "^cannot infer type for local variable (\\S+)",
                            "`var` takes its type from the first value, and `$1` has none that"
                                    + " tells. Write the type in place of `var`."),
                    new AdvicePattern(
                            "^for-each not applicable.*found: +([^\\n]+)",
                            "This loop needs an array or a collection, not `$1`. To count, write"
                                    + " `for (int i = 0; i < n; i++)`; for a map, loop over its"
                                    + " `keySet()`."),
                    new AdvicePattern(
                            "^integer number too large",
                            "An `int` stops at 2147483647. For a larger number, use `long` and end"
                                    + " the number with `L`."));

    private CompileErrorAdvice() {}

    /**
     * Explains a javac diagnostic that spans start to end in the cell; "" if there is nothing to
     * add.
     */
    public static String ofError(
            String javacCode,
            String javacMessage,
            String cellSource,
            int start,
            int end,
            Collection<String> knownNames) {
        String code = javacCode.replace("compiler.err.", "");
        int from = Math.clamp(start, 0, cellSource.length());
        int to = Math.clamp(end, from, cellSource.length());
        if (code.startsWith("cant.resolve")) {
            return UnknownNameAdvice.explain(javacMessage, cellSource, to, knownNames);
        }
        String message = AdvicePattern.withoutPackages(javacMessage).replace("\r", "").strip();
        return TypingErrorAdvice.explain(code, message, cellSource, from, to)
                .or(() -> MisreadingAdvice.explain(message, cellSource, from, to))
                .or(() -> AdvicePattern.first(MESSAGES, message))
                .orElse("");
    }
}
