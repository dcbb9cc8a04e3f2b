package backtrack.run.memory;

import backtrack.trace.Symbol;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** The uses of variables as indexes in one cell or file, method by method. */
final class SourceIndexUses {
    /** How many calls deep a subscript may be, as it is two deep in sort, partition, swap. */
    private static final int DEEPEST = 3;

    private final SourceMethods source;
    private final List<IndexUseFinder> methods;
    private final Map<String, List<IndexUse>> ofFields = new HashMap<>();

    SourceIndexUses(String text) {
        source = new SourceMethods(text);
        methods = source.all().stream().map(it -> new IndexUseFinder(source, it)).toList();
        Map<String, List<IndexUseFinder>> named =
                methods.stream().collect(Collectors.groupingBy(it -> it.method().name()));
        for (int round = 0; round < DEEPEST; round++) {
            for (IndexUseFinder caller : methods) {
                caller.namesCalled().stream()
                        .sorted()
                        .flatMap(name -> named.getOrDefault(name, List.of()).stream())
                        .filter(callee -> isOnlyOneLikeIt(callee, named))
                        .forEach(caller::readCallsOf);
            }
        }
        methods.stream()
                .collect(Collectors.groupingBy(it -> it.method().owner()))
                .forEach(
                        (owner, own) ->
                                ofFields.put(
                                        owner,
                                        own.stream()
                                                .flatMap(it -> it.usesOfFields().stream())
                                                .toList()));
    }

    /** Only the compiler can tell which of two methods with one name and arity is meant. */
    private static boolean isOnlyOneLikeIt(
            IndexUseFinder callee, Map<String, List<IndexUseFinder>> named) {
        int arity = callee.method().parameters().size();
        return named.getOrDefault(callee.method().name(), List.of()).stream()
                        .filter(it -> it.method().parameters().size() == arity)
                        .count()
                == 1;
    }

    /** The uses that hold while a routine is at a line. */
    List<IndexUse> at(Symbol.Routine routine, int line) {
        for (IndexUseFinder finder : methods.reversed()) {
            SourceMethods.Method method = finder.method();
            boolean named =
                    routine.isLambda()
                            || method.name().equals(routine.isTopLevel() ? "" : routine.name())
                            || (routine.name().equals("<init>")
                                    && method.name().equals(method.owner()));
            if (named && source.spans(method, line)) {
                return finder.uses().stream().filter(it -> it.holdsAt(line)).toList();
            }
        }
        return List.of();
    }

    /** By the name of a class, the uses that name only its fields. */
    Map<String, List<IndexUse>> ofFields() {
        return ofFields;
    }
}
