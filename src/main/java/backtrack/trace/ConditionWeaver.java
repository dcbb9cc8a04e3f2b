package backtrack.trace;

import static java.lang.constant.ConstantDescs.CD_Object;
import static java.lang.constant.ConstantDescs.CD_int;
import static java.lang.constant.ConstantDescs.CD_void;

import backtrack.syntax.SourceCondition;
import backtrack.trace.ConditionMatcher.Branch;

import java.lang.classfile.CodeBuilder;
import java.lang.classfile.Label;
import java.lang.classfile.instruction.BranchInstruction;
import java.lang.constant.ClassDesc;
import java.lang.constant.MethodTypeDesc;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;

/**
 * Adds to one method the code that reports its tests. A condition gathers its path in a local
 * variable, and reports it once, on the way out. A way out that the next line proves reports
 * nothing, which is nearly always so for a loop's test.
 */
final class ConditionWeaver {
    private static final ClassDesc PROBE = ClassDesc.of(Probe.class.getName());

    /**
     * A condition as it is woven.
     *
     * @param nesting how many conditions it can run in the middle of
     * @param silent the ways out that report nothing
     */
    private record Plan(int symbol, int nesting, int firstKept, int kept, Set<Exit> silent) {}

    private record Exit(int operand, boolean outcome) {}

    private record Test(Branch branch, Plan plan) {}

    private record Kept(StackValue value, int slot) {}

    private final TracedProgram tracer;
    private final MethodInstructions code;
    private final Map<Integer, Integer> sites;
    private final int probe;
    private final Map<Integer, Test> tests = new HashMap<>();
    private final Map<Integer, Kept> kept = new HashMap<>();
    private int variables;

    /** The sites are by position. The local variables after the probe's are for the paths. */
    ConditionWeaver(
            TracedProgram tracer,
            MethodInstructions code,
            Map<Integer, Integer> sites,
            int probe,
            Function<SourceMap.Line, List<SourceCondition>> conditions) {
        this.tracer = tracer;
        this.code = code;
        this.sites = sites;
        this.probe = probe;
        List<List<Branch>> matched = ConditionMatcher.match(code, conditions);
        for (List<Branch> branches : matched) {
            int start = branches.getFirst().position();
            int nesting = 0;
            for (List<Branch> other : matched) {
                boolean around =
                        other.getFirst().position() < start && start < other.getLast().position();
                nesting += around ? 1 : 0;
            }
            variables = Math.max(variables, branches.size() > 1 ? nesting + 1 : 0);
            plan(branches, nesting);
        }
    }

    /** How many local variables it needs. */
    int variables() {
        return variables;
    }

    private void plan(List<Branch> branches, int nesting) {
        int start = branches.getFirst().sides().getFirst().start();
        int end = branches.getLast().position();
        OperandTerms terms = new OperandTerms(tracer, code, end);
        List<ConditionOperand> operands = new ArrayList<>();
        for (Branch branch : branches) {
            operands.add(ConditionOperand.of(branch.part(), terms.of(branch)));
        }
        List<Integer> innerSites = new ArrayList<>();
        int jumps = 0;
        for (int at = start + 1; at <= end; at++) {
            if (sites.containsKey(at)) {
                innerSites.add(sites.get(at));
            }
            jumps += code.targetsOf(at).size();
        }
        boolean straight =
                sites.containsKey(start)
                        && innerSites.isEmpty()
                        && jumps == branches.size()
                        && terms.kept.isEmpty()
                        && terms.changesNothing(start)
                        && !tracer.threaded;
        Map<Integer, Integer> implied = new HashMap<>();
        Set<Exit> silent = straight ? provedByNextLine(branches, implied) : Set.of();
        SourceCondition text = branches.getFirst().condition();
        var condition =
                new Symbol.Condition(
                        tracer.symbols.intern(Objects.requireNonNull(code.lineAt(end)).source()),
                        text.line(),
                        text.start(),
                        text.end(),
                        List.copyOf(operands),
                        straight ? sites.getOrDefault(start, -1) : -1,
                        Map.copyOf(implied),
                        List.copyOf(innerSites));
        Plan plan =
                new Plan(
                        tracer.symbols.add(condition),
                        nesting,
                        kept.size(),
                        terms.kept.size(),
                        silent);
        terms.kept.forEach(value -> kept.put(value.position(), new Kept(value, kept.size())));
        branches.forEach(branch -> tests.put(branch.position(), new Test(branch, plan)));
    }

    /**
     * For each line that can come next, one way out that has only one path. The last is taken,
     * because a loop's body is mostly run by going through all of {@code a || b || c}.
     */
    private Set<Exit> provedByNextLine(List<Branch> branches, Map<Integer, Integer> implied) {
        int[] ways = new int[branches.size()];
        int[] paths = new int[branches.size()];
        ways[0] = 1;
        Map<Integer, Exit> exits = new HashMap<>();
        for (Branch branch : branches) {
            int index = branch.index();
            for (boolean outcome : new boolean[] {true, false}) {
                int path = paths[index] | (outcome ? 1 << index : 0);
                int next = branch.part().next(outcome);
                int site = siteReachedFrom(ConditionMatcher.destination(code, branch, outcome));
                if (next >= 0) {
                    ways[next] += ways[index];
                    paths[next] = path;
                } else if (ways[index] == 1 && site >= 0) {
                    implied.put(site, path);
                    exits.put(site, new Exit(index, outcome));
                }
            }
        }
        return new HashSet<>(exits.values());
    }

    /** The site that starts with nothing else run first, or -1. */
    private int siteReachedFrom(int position) {
        int at =
                !sites.containsKey(position) && code.isGoto(position)
                        ? code.targetsOf(position).getFirst()
                        : position;
        return sites.getOrDefault(at, -1);
    }

    void weave(CodeBuilder out, BranchInstruction jump, int position) {
        Test test = tests.get(position);
        if (test == null) {
            out.with(jump);
            return;
        }
        Label taken = out.newLabel();
        Label onwards = out.newLabel();
        out.branch(jump.opcode(), taken);
        note(out, test, !test.branch().jumpsIf());
        out.goto_(onwards).labelBinding(taken);
        note(out, test, test.branch().jumpsIf());
        out.goto_(jump.target()).labelBinding(onwards);
    }

    private void note(CodeBuilder out, Test test, boolean outcome) {
        Plan plan = test.plan();
        int index = test.branch().index();
        int path = probe + 1 + plan.nesting();
        if (plan.silent().contains(new Exit(index, outcome))) {
            return;
        }
        out.loadConstant(outcome ? 1 << index : 0);
        if (index > 0) {
            out.iload(path).ior();
        }
        if (test.branch().part().next(outcome) >= 0) {
            out.istore(path);
        } else {
            out.loadConstant(plan.symbol()).loadConstant(plan.firstKept());
            out.loadConstant(plan.kept()).aload(probe);
            out.invokestatic(
                    PROBE,
                    "tested",
                    MethodTypeDesc.of(CD_void, CD_int, CD_int, CD_int, CD_int, PROBE));
        }
    }

    /** Keeps the value that the instruction at a position has just made, if a test needs it. */
    void keep(CodeBuilder out, int position) {
        Kept it = kept.get(position);
        if (it != null) {
            Bytecode.box(it.value().isWide() ? out.dup2() : out.dup(), it.value().type());
            out.loadConstant(it.slot()).aload(probe);
            out.invokestatic(PROBE, "keep", MethodTypeDesc.of(CD_void, CD_Object, CD_int, PROBE));
        }
    }
}
