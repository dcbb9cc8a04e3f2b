package backtrack.trace;

import java.lang.classfile.ClassModel;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** Which class declares a static field. Bytecode names the class it was reached through. */
final class StaticFieldOwners {
    private final Map<String, String> superclasses = new HashMap<>();
    private final Set<String> declared = new HashSet<>();

    void add(ClassModel model) {
        String name = model.thisClass().asInternalName();
        model.superclass().ifPresent(parent -> superclasses.put(name, parent.asInternalName()));
        model.fields().forEach(field -> declared.add(name + "." + field.fieldName()));
    }

    String declarer(String owner, String field) {
        for (String type = owner; type != null; type = superclasses.get(type)) {
            if (declared.contains(type + "." + field)) {
                return type;
            }
        }
        return owner;
    }
}
