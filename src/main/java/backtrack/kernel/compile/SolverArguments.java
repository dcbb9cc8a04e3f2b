package backtrack.kernel.compile;

import backtrack.kernel.protocol.BoardData;
import backtrack.puzzle.Board;
import backtrack.puzzle.Cell;
import backtrack.puzzle.Puzzle;
import backtrack.puzzle.Queens;
import backtrack.puzzle.Samples;
import backtrack.puzzle.Sudoku;

import org.jspecify.annotations.Nullable;

import java.lang.classfile.ClassFile;
import java.lang.classfile.MethodModel;
import java.lang.classfile.instruction.LocalVariable;
import java.lang.invoke.MethodType;
import java.lang.reflect.Array;
import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.IntStream;

/** Fills a solver's parameters from a puzzle, going by their types and names. */
final class SolverArguments {
    private static final int SAMPLE_QUEENS = 6;
    private static final Set<Class<?>> FILLABLE =
            Set.of(
                    int.class,
                    int[].class,
                    int[][].class,
                    char[][].class,
                    boolean[][].class,
                    String.class,
                    String[].class,
                    List.class);

    private final @Nullable Puzzle given;
    private final String vocabulary;
    private final List<byte[]> files;
    private @Nullable Puzzle chosen;

    /**
     * The vocabulary is the program's class and method names, which tell which puzzle it is for.
     */
    SolverArguments(@Nullable BoardData given, String vocabulary, List<byte[]> files) {
        this.given = given == null ? null : given.puzzle();
        this.vocabulary = vocabulary.toLowerCase(Locale.ROOT);
        this.files = files;
    }

    boolean canFill(Executable way) {
        return Arrays.stream(way.getParameterTypes()).allMatch(FILLABLE::contains);
    }

    /** Such as " on a sample Sudoku". */
    String description() {
        if (chosen == null) {
            return "";
        }
        String what = chosen instanceof Sudoku ? "Sudoku" : "Queens board of size " + chosen.size();
        return (given == null ? " on a sample " : " on the given ") + what;
    }

    Object[] fill(Executable way) {
        List<String> names = parameterNames(way);
        Class<?>[] types = way.getParameterTypes();
        if (chosen == null && types.length > 0) {
            chosen = given != null ? given : sample(types, names);
        }
        Puzzle puzzle = chosen;
        return puzzle == null
                ? new Object[0]
                : IntStream.range(0, types.length)
                        .mapToObj(at -> value(puzzle, types[at], names.get(at)))
                        .toArray();
    }

    private Puzzle sample(Class<?>[] types, List<String> names) {
        boolean grid =
                Arrays.stream(types).anyMatch(type -> type.isArray() || type == String.class);
        if (vocabulary.contains("sudoku")
                || (grid
                        && !vocabulary.contains("queen")
                        && names.stream().noneMatch(SolverArguments::isRegions))) {
            return Samples.sudoku(9, 1);
        }
        boolean regions =
                names.stream().anyMatch(SolverArguments::isRegions)
                        || List.of(types).contains(String[].class);
        return regions ? Samples.queens(SAMPLE_QUEENS, 1) : Queens.classic(SAMPLE_QUEENS);
    }

    private static boolean isRegions(String name) {
        return name.matches(".*(region|colou?r|area|zone).*");
    }

    private static Object value(Puzzle puzzle, Class<?> type, String name) {
        int size = puzzle.size();
        if (type == int.class) {
            return name.matches(".*(row|col|cell|index|pos|depth|level).*|[ijrcxy]") ? 0 : size;
        } else if (type == List.class) {
            return new ArrayList<>();
        } else if (type == int[].class) {
            return puzzle instanceof Sudoku ? puzzle.givens().values() : new int[size];
        }
        boolean regions =
                puzzle instanceof Queens queens
                        && !queens.isClassic()
                        && (isRegions(name) || type == String[].class || !name.contains("board"));
        char[][] marks = new char[size][size];
        Object grid =
                type.isArray() && type != String[].class
                        ? Array.newInstance(type.componentType().componentType(), size, size)
                        : marks;
        for (int index = 0; index < size * size; index++) {
            Cell cell = Cell.at(index, size);
            int number = puzzle.givens().at(cell);
            char mark =
                    number == Board.EMPTY
                            ? '.'
                            : Character.toUpperCase(Character.forDigit(number, 36));
            if (regions && puzzle instanceof Queens queens) {
                mark = queens.region(cell);
                number = queens.letters().indexOf(mark);
            }
            marks[cell.row()][cell.column()] = mark;
            if (grid instanceof int[][] numbers) {
                numbers[cell.row()][cell.column()] = number;
            }
        }
        String[] rows = Arrays.stream(marks).map(String::new).toArray(String[]::new);
        return type == String.class
                ? String.join("", rows)
                : type == String[].class ? rows : type == char[][].class ? marks : grid;
    }

    /** From the class file's table of locals, in lower case. */
    private List<String> parameterNames(Executable way) {
        String name = way instanceof Method ? way.getName() : "<init>";
        Class<?> result = way instanceof Method method ? method.getReturnType() : void.class;
        String descriptor =
                MethodType.methodType(result, way.getParameterTypes()).descriptorString();
        List<String> names = new ArrayList<>();
        for (byte[] file : files) {
            for (MethodModel method : ClassFile.of().parse(file).methods()) {
                if (names.isEmpty()
                        && method.methodName().equalsString(name)
                        && method.methodType().equalsString(descriptor)) {
                    method.code().stream()
                            .flatMap(code -> code.elementStream())
                            .filter(LocalVariable.class::isInstance)
                            .map(LocalVariable.class::cast)
                            .filter(local -> !local.name().equalsString("this"))
                            .sorted(Comparator.comparingInt(LocalVariable::slot))
                            .map(local -> local.name().stringValue().toLowerCase(Locale.ROOT))
                            .forEach(names::add);
                }
            }
        }
        return IntStream.range(0, way.getParameterCount())
                .mapToObj(at -> at < names.size() ? names.get(at) : "")
                .toList();
    }
}
