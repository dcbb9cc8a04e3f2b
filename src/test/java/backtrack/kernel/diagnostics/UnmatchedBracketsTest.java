package backtrack.kernel.diagnostics;

import static org.assertj.core.api.Assertions.assertThat;

import backtrack.kernel.protocol.CellProblem;

import org.junit.jupiter.api.Test;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;

class UnmatchedBracketsTest {
    private static final String SOLVER =
            """
            boolean solve(int row) {
                for (int col = 0;
                        col < n; col++) {
                    if (isSafe(row, col)) {
                        queens.add(col);
                    }
                }
                return false;
            }
            """;

    private static CellProblem fault(String source) {
        return UnmatchedBrackets.check(source).orElseThrow();
    }

    @Test
    void indentationShowsWhichBraceLostItsEnd() {
        assertThat(fault(SOLVER.replace("        }\n", "")).explanation())
                .contains("`{` on line 4");
        assertThat(fault(SOLVER.replace("    }\n    return", "    return")).explanation())
                .contains("line 3");
        assertThat(fault(SOLVER.replace("false;\n}", "false;")).start())
                .isEqualTo(SOLVER.indexOf('{'));
    }

    @Test
    void indentationShowsWhichBraceLostItsStart() {
        assertThat(fault(SOLVER.replace("col)) {", "col))")).explanation())
                .contains("`}` on line 6");
    }

    @Test
    void unclosedStrayAndMismatchedBracketsAreToldApart() {
        assertThat(fault("{ f(1; }"))
                .extracting(CellProblem::start, CellProblem::message)
                .containsExactly(3, "unclosed '('");
        assertThat(fault("{ f 1); }"))
                .extracting(CellProblem::start, CellProblem::message)
                .containsExactly(5, "unmatched ')'");
        assertThat(fault("a[1)"))
                .extracting(CellProblem::start, CellProblem::message)
                .containsExactly(3, "']' expected, not ')'");
    }

    @Test
    void anUnclosedCommentOrTextBlockIsAFault() {
        assertThat(fault("f();\n/*/ {").explanation()).contains("comment", "line 2");
        assertThat(fault("var s = \"\"\"\n  a\\\"\"\"").message()).isEqualTo("unclosed text block");
    }

    @Test
    void anUnclosedStringOrCharIsLeftToJavac() {
        assertThat(UnmatchedBrackets.check("f(\"a);\ng(\"b\");")).isEmpty();
        assertThat(UnmatchedBrackets.check("f('a);")).isEmpty();
        assertThat(UnmatchedBrackets.check("f(\"\\")).isEmpty();
    }

    @Test
    void validCodePassesAndLosingAnyOneBracketIsFound() {
        for (int seed = 0; seed < 300; seed++) {
            var code = new StringBuilder();
            var brackets = new ArrayList<Integer>();
            write(new Random(seed), 3, code, brackets);
            assertThat(UnmatchedBrackets.check(code.toString())).as("%s", code).isEmpty();
            for (int at : brackets) {
                String broken = new StringBuilder(code).deleteCharAt(at).toString();
                assertThat(UnmatchedBrackets.check(broken)).as("%s", broken).isPresent();
            }
        }
    }

    /** Writes a statement. In a template, @ is another statement and # a literal full of decoys. */
    private static void write(
            Random random, int depth, StringBuilder code, List<Integer> brackets) {
        var templates =
                List.of(
                        "f(#);\n",
                        "a[g(#)] = #;\n",
                        "if (p(#)) {\n@@} else {\n@}\n",
                        "run(() -> {\n@});\n");
        var decoys =
                List.of(
                        "\"(\\\"{\"",
                        "'}'",
                        "'\\''",
                        "'\"'",
                        "1 /* ] ' */",
                        "2 // ) \"\n",
                        "\"\"\"\n{ \" \\\"\"\" \"\"\"",
                        "\"\\\\\"",
                        "\"//\"",
                        "\"\"");
        for (char c : templates.get(random.nextInt(depth == 0 ? 2 : 4)).toCharArray()) {
            if (c == '@') {
                write(random, depth - 1, code, brackets);
            } else if (c == '#') {
                code.append(decoys.get(random.nextInt(decoys.size())));
            } else {
                if ("()[]{}".indexOf(c) >= 0) {
                    brackets.add(code.length());
                }
                code.append(c);
            }
        }
    }
}
