package backtrack.kernel.junit;

import backtrack.kernel.compile.CellCompiler;
import backtrack.kernel.compile.InMemoryJavac;
import backtrack.kernel.junit.TaskDeclarations.Placed;
import backtrack.kernel.protocol.AnswerWithTests;
import backtrack.kernel.protocol.CellProblem;
import backtrack.kernel.protocol.TaskCells;
import backtrack.syntax.CellDeclaration;
import backtrack.syntax.CellDeclaration.Kind;
import backtrack.syntax.JavaLexer;
import backtrack.trace.SourceMap;

import org.jspecify.annotations.Nullable;

import java.lang.classfile.ClassTransform;
import java.lang.classfile.Opcode;
import java.lang.classfile.instruction.FieldInstruction;
import java.lang.constant.ClassDesc;
import java.lang.constant.ConstantDescs;
import java.lang.constant.MethodTypeDesc;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A task's cells as one class, which its checks extend. The class and its added methods are named
 * as JShell's own wrappers are, so recordings and stack traces read like those of a cell.
 */
final class TaskClass implements SourceMap {
    static final String NAME = "$JShell$TASK";
    private static final String CHECKS = "$JShell$CHECKS";

    /** Gives every variable its first value. With a variable's name after it, it assigns that. */
    private static final String ASSIGN = "do_it$";

    private static final String ON_SCREEN =
            "support.Screen.call(() -> { try { %s(); return null; } catch (Exception e$) { throw"
                    + " new IllegalStateException(e$); } });";

    private static final Pattern TOP_MODIFIERS =
            Pattern.compile("\\b(public|private|protected|static)\\b");

    private final TaskDeclarations declarations;
    private final List<Placed> variables;
    private final String imports;
    private final List<String> lines = new ArrayList<>();
    private final List<@Nullable Line> origins = new ArrayList<>();
    private final AnswerWithTests suite;

    /** The suite's tests are only the members of a class. */
    TaskClass(AnswerWithTests asked, TaskCells cells, InMemoryJavac javac) {
        String checks = asked.tests().text();
        declarations = new TaskDeclarations(cells, checks);
        variables = declarations.variables();
        imports =
                Stream.concat(
                                CellCompiler.IMPORTS.stream().map(name -> "import " + name),
                                declarations.of(Kind.IMPORT).stream().map(Placed::text))
                        .map(it -> JavaLexer.code(it).replaceAll("\\s+", " ") + "; ")
                        .collect(Collectors.joining());
        Map<String, String> inferred = Map.of();
        if (variables.stream().anyMatch(TaskClass::isVar)) {
            inferred = javac.localTypes(write(null), ASSIGN);
        }
        suite =
                new AnswerWithTests(
                        write(inferred),
                        List.of(),
                        "",
                        new AnswerWithTests.Source(CHECKS + ".java", checksClass(checks, asked)),
                        asked.support(),
                        cells);
    }

    AnswerWithTests suite() {
        return suite;
    }

    TaskDeclarations declarations() {
        return declarations;
    }

    private static boolean isVar(Placed variable) {
        return variable.declaration().type().equals("var");
    }

    /** With no types for them yet, each {@code var} is a local, so that javac will infer one. */
    private AnswerWithTests.Source write(@Nullable Map<String, String> inferred) {
        lines.clear();
        origins.clear();
        add(imports + "class " + NAME + " {");
        add(
                "static void show(Object... notShown) {} static void "
                        + ASSIGN
                        + "() throws Exception {");
        List<String> fields = new ArrayList<>();
        for (Placed variable : variables) {
            String name = variable.declaration().name();
            String type = variable.declaration().type();
            if (isVar(variable)) {
                if (inferred == null) {
                    add("var " + name + variable.text() + ";");
                    continue;
                }
                type = inferred.getOrDefault(name, "Object");
            }
            fields.add(
                    "static %s %s; static void %s%2$s(%1$s value$) { %2$s = value$; }"
                            .formatted(type, name, ASSIGN));
            if (!variable.text().isBlank()) {
                // Only a declaration can take an array's values in bare braces.
                add(variable, "{ %s %s_%s; %2$s = %2$s_; }".formatted(type, name, variable.text()));
            }
        }
        add("}");
        fields.forEach(this::add);
        for (Kind kind : List.of(Kind.TYPE, Kind.METHOD)) {
            declarations.of(kind).forEach(member -> add(member, madeStatic(member.text())));
        }
        add("}");
        return new AnswerWithTests.Source(NAME + ".java", String.join("\n", lines));
    }

    private static String madeStatic(String member) {
        int body = Math.max(0, JavaLexer.code(member).indexOf('{'));
        return "static "
                + JavaLexer.erase(TOP_MODIFIERS, member.substring(0, body))
                + member.substring(body);
    }

    private void add(String line) {
        lines.add(line);
        origins.add(null);
    }

    private void add(Placed from, String code) {
        int number = CellProblem.lineAt(from.cell().text(), from.declaration().start());
        for (String line : code.lines().toList()) {
            lines.add(line);
            origins.add(new Line(from.cell().source(), number++));
        }
    }

    @Override
    public @Nullable Line locate(int line) {
        return line >= 1 && line <= origins.size() ? origins.get(line - 1) : null;
    }

    /**
     * All that is added is on the first and last lines, so the author's lines keep their numbers.
     */
    private String checksClass(String members, AnswerWithTests asked) {
        StringBuilder head = new StringBuilder(imports);
        StringBuilder body = new StringBuilder(members);
        for (CellDeclaration own : CellDeclaration.in(members)) {
            if (own.kind() == Kind.IMPORT) {
                head.append(members, own.start(), own.end()).append("; ");
                body.replace(own.start(), own.end(), " ".repeat(own.end() - own.start()));
            }
        }
        for (AnswerWithTests.Source helper : asked.support()) {
            if (head.indexOf("." + helper.className() + ";") < 0
                    && !helper.className().equals("Text")) {
                head.append("import support.").append(helper.className()).append("; ");
            }
        }
        boolean screen = asked.usesScreen();
        return head
                + "import support.*; import org.junit.jupiter.api.*;"
                + " import static org.junit.jupiter.api.Assertions.*; "
                + (screen
                        ? "@org.junit.jupiter.api.extension.ExtendWith(support.Screen.class) "
                        : "")
                + "class %s extends %s { ".formatted(CHECKS, NAME)
                + body
                + "\n@BeforeEach void start$() throws Exception { "
                + (screen ? ON_SCREEN : "%s();").formatted(ASSIGN)
                + " } }";
    }

    /** The checks are not recorded, so for a recording they assign through methods that are. */
    ClassTransform assigningInView() {
        List<String> names = variables.stream().map(it -> it.declaration().name()).toList();
        return ClassTransform.transformingMethodBodies(
                (out, element) -> {
                    if (element instanceof FieldInstruction put
                            && put.opcode() == Opcode.PUTSTATIC
                            && List.of(NAME, CHECKS).contains(put.owner().asInternalName())
                            && names.contains(put.name().stringValue())) {
                        out.invokestatic(
                                ClassDesc.of(NAME),
                                ASSIGN + put.name().stringValue(),
                                MethodTypeDesc.of(ConstantDescs.CD_void, put.typeSymbol()));
                    } else {
                        out.with(element);
                    }
                });
    }
}
