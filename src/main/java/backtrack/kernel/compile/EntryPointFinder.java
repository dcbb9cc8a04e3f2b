package backtrack.kernel.compile;

import backtrack.kernel.protocol.ProgramLaunchOptions;

import org.jspecify.annotations.Nullable;

import java.lang.classfile.ClassFile;
import java.lang.classfile.CodeElement;
import java.lang.classfile.CodeModel;
import java.lang.classfile.MethodModel;
import java.lang.classfile.instruction.InvokeInstruction;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The way into a program: its {@code main}, or else the method that nothing in it calls, that
 * starts a search, and whose parameters a puzzle can fill.
 */
public final class EntryPointFinder {
    public static final String MISSING =
            "Nothing ran: there is no `main`, and no method whose parameters a puzzle can fill,"
                    + " such as `solve(int n)` or `solveSudoku(char[][] board)`.";

    private static final Pattern SOLVER = Pattern.compile("(?i).*(sol(ve|ution)|queen|sudoku).*");
    private static final Pattern REPORTER =
            Pattern.compile("(?i)(print|display|show|is|get|toString).*");

    private final Executable way;
    private final Class<?> owner;
    private final ProgramLaunchOptions program;
    private final SolverArguments arguments;

    private EntryPointFinder(
            Executable way,
            Class<?> owner,
            ProgramLaunchOptions program,
            SolverArguments arguments) {
        this.owner = owner;
        this.way = way;
        this.program = program;
        this.arguments = arguments;
    }

    /** The classes come with their class files, in the same order. */
    public static Optional<EntryPointFinder> find(
            List<Class<?>> classes, List<byte[]> files, ProgramLaunchOptions program) {
        List<Executable> all = new ArrayList<>();
        for (Class<?> type : classes) {
            all.addAll(List.of(type.getDeclaredMethods()));
            all.addAll(List.of(type.getDeclaredConstructors()));
        }
        SolverArguments arguments = new SolverArguments(program.puzzle(), all.toString(), files);
        // As with java, a top-level class comes first, and may inherit its main.
        Comparator<Class<?>> outerFirst =
                Comparator.comparing(it -> it.getEnclosingClass() != null);
        for (Class<?> type : classes.stream().sorted(outerFirst).toList()) {
            Optional<Method> main = mainOf(type, program.kind() == ProgramLaunchOptions.Kind.FILE);
            if (main.isPresent()) {
                return Optional.of(new EntryPointFinder(main.get(), type, program, arguments));
            }
        }
        if (program.kind() == ProgramLaunchOptions.Kind.CELL) {
            return Optional.empty();
        }
        Set<String> called = new HashSet<>();
        Set<String> calling = new HashSet<>();
        for (byte[] file : files) {
            ClassFile.of().parse(file).methods().forEach(method -> calls(method, called, calling));
        }
        return all.stream()
                .filter(it -> isOrdinary(it) && !called.contains(key(it)))
                .filter(it -> it instanceof Method || calling.contains(key(it)))
                .filter(it -> program.isWhole() || isNamedAsASolver(it))
                .filter(arguments::canFill)
                .filter(it -> isStatic(it) || maker(it.getDeclaringClass(), arguments).isPresent())
                .max(
                        Comparator.comparing((Executable it) -> calling.contains(key(it)))
                                .thenComparing(
                                        it ->
                                                it instanceof Method
                                                        && SOLVER.matcher(it.getName()).matches())
                                .thenComparing(it -> !REPORTER.matcher(it.getName()).matches())
                                .thenComparing(it -> Modifier.isPublic(it.getModifiers()))
                                .thenComparing(Executable::toString))
                .map(it -> new EntryPointFinder(it, it.getDeclaringClass(), program, arguments));
    }

    private static Optional<Method> mainOf(Class<?> type, boolean inherits) {
        return Stream.<Class<?>>iterate(type, Objects::nonNull, Class::getSuperclass)
                .filter(it -> inherits || it == type)
                .filter(it -> Objects.equals(it.getClassLoader(), type.getClassLoader()))
                .flatMap(it -> Arrays.stream(it.getDeclaredMethods()))
                .filter(EntryPointFinder::isMain)
                .max(Comparator.comparingInt(Executable::getParameterCount));
    }

    private static boolean isOrdinary(Executable way) {
        Class<?> type = way.getDeclaringClass();
        return !way.isSynthetic()
                && !way.getName().startsWith("do_it")
                && !type.isRecord()
                && !type.isEnum();
    }

    private static boolean isNamedAsASolver(Executable way) {
        String type = way.getDeclaringClass().getSimpleName();
        return !type.startsWith("$JShell") && SOLVER.matcher(type + way.getName()).matches();
    }

    private static void calls(MethodModel method, Set<String> called, Set<String> calling) {
        String self = method.methodName() + "/" + method.methodTypeSymbol().parameterCount();
        for (CodeElement element : method.code().map(CodeModel::elementList).orElse(List.of())) {
            if (element instanceof InvokeInstruction call
                    && !call.owner().asInternalName().startsWith("java")) {
                String callee = call.name() + "/" + call.typeSymbol().parameterCount();
                calling.add(self);
                if (!callee.equals(self)) {
                    called.add(callee);
                }
            }
        }
    }

    private static String key(Executable way) {
        return (way instanceof Method ? way.getName() : "<init>") + "/" + way.getParameterCount();
    }

    private static boolean isStatic(Executable way) {
        return way instanceof Constructor<?> || Modifier.isStatic(way.getModifiers());
    }

    private static boolean isMain(Executable way) {
        return way instanceof Method
                && way.getName().equals("main")
                && (way.getParameterCount() == 0
                        || Arrays.equals(way.getParameterTypes(), new Class<?>[] {String[].class}));
    }

    private static Optional<Constructor<?>> maker(Class<?> type, SolverArguments arguments) {
        return Modifier.isAbstract(type.getModifiers())
                ? Optional.empty()
                : Arrays.stream(type.getDeclaredConstructors())
                        .filter(arguments::canFill)
                        .max(Comparator.comparingInt(Executable::getParameterCount));
    }

    /** What the learner should know of how it was started, if it is not by {@code main}. */
    public Optional<String> note() {
        String name =
                way instanceof Method
                        ? way.getName()
                        : "new " + way.getDeclaringClass().getSimpleName();
        String note =
                "There is no `main`, so `%s` was called%s."
                        .formatted(name, arguments.description());
        return isMain(way) ? Optional.empty() : Optional.of(note);
    }

    public boolean hasValue() {
        return way instanceof Method method && method.getReturnType() != void.class;
    }

    public @Nullable Object enter() throws ReflectiveOperationException {
        way.setAccessible(true);
        if (way instanceof Constructor<?> constructor) {
            return constructor.newInstance(arguments.fill(way));
        }
        Object receiver = null;
        if (!isStatic(way)) {
            Constructor<?> maker =
                    isMain(way)
                            ? owner.getDeclaredConstructor()
                            : maker(owner, arguments).orElseThrow();
            maker.setAccessible(true);
            receiver = maker.newInstance(arguments.fill(maker));
        }
        boolean takesWords = isMain(way) && way.getParameterCount() == 1;
        Object[] words = {program.arguments().toArray(String[]::new)};
        return ((Method) way).invoke(receiver, takesWords ? words : arguments.fill(way));
    }
}
