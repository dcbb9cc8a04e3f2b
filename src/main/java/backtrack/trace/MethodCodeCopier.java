package backtrack.trace;

import java.lang.classfile.Attribute;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.CodeElement;
import java.lang.classfile.Label;
import java.lang.classfile.instruction.BranchInstruction;
import java.lang.classfile.instruction.ExceptionCatch;
import java.lang.classfile.instruction.LabelTarget;
import java.lang.classfile.instruction.LocalVariable;
import java.lang.classfile.instruction.LocalVariableType;
import java.lang.classfile.instruction.LookupSwitchInstruction;
import java.lang.classfile.instruction.SwitchCase;
import java.lang.classfile.instruction.TableSwitchInstruction;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Writes code under new labels, so that a method can hold it twice. */
final class MethodCodeCopier {
    private final CodeBuilder out;
    private final Map<Label, Label> labels = new HashMap<>();

    MethodCodeCopier(CodeBuilder out) {
        this.out = out;
    }

    void write(CodeElement element) {
        switch (element) {
            case LabelTarget target -> out.labelBinding(of(target.label()));
            case BranchInstruction jump -> out.branch(jump.opcode(), of(jump.target()));
            case LookupSwitchInstruction it ->
                    out.lookupswitch(of(it.defaultTarget()), of(it.cases()));
            case TableSwitchInstruction it ->
                    out.tableswitch(
                            it.lowValue(), it.highValue(), of(it.defaultTarget()), of(it.cases()));
            case ExceptionCatch it ->
                    out.exceptionCatch(
                            of(it.tryStart()), of(it.tryEnd()), of(it.handler()), it.catchType());
            // The JVM names variables in a NullPointerException from these.
            case LocalVariable it ->
                    out.localVariable(
                            it.slot(),
                            it.name(),
                            it.type(),
                            of(it.startScope()),
                            of(it.endScope()));
            case LocalVariableType _, Attribute<?> _ -> {}
            default -> out.with(element);
        }
    }

    private Label of(Label old) {
        return labels.computeIfAbsent(old, _ -> out.newLabel());
    }

    private List<SwitchCase> of(List<SwitchCase> cases) {
        return cases.stream().map(it -> SwitchCase.of(it.caseValue(), of(it.target()))).toList();
    }
}
