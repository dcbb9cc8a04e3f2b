package backtrack.kernel;

import java.lang.classfile.ClassFile;
import java.lang.classfile.constantpool.MemberRefEntry;
import java.lang.classfile.constantpool.PoolEntry;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Refuses an answer that could tamper with its own verdict. It shares a JVM with the tests, so it
 * may use only parts of the JDK that give no way into other code. Files and the network are the
 * sandbox's business.
 */
final class Screening {
    /** The system property that turns it on in a worker. */
    static final String PROPERTY = "backtrack.screened";

    private static final Pattern ALLOWED =
            Pattern.compile(
                    "\\[.*|java/(lang|util|io|net)/[^/]+|java/(math|text|time|nio)/.*|javafx/.*"
                        + "|java/util/(concurrent|function|random|regex|stream)/.*"
                        + "|java/lang/(runtime|ref|constant)/.*"
                        + "|java/lang/invoke/(LambdaMetafactory|StringConcatFactory|ConstantBootstraps)\\..*"
                        + "|java/awt/(Point|Color|Dimension)\\..*|java/security/SecureRandom\\..*");

    private static final Pattern EXCEPTED =
            Pattern.compile(
                    "java/lang/Class\\.(?!get(Simple|Type)?Name$|desiredAssertionStatus|is|cast|toString|equals|hashCode).*"
                        + "|java/lang/(ClassLoader|Module|Process).*"
                        + "|java/lang/(System|Runtime)\\.(load|exec|inheritedChannel|setPropert|getProperties).*"
                        + "|java/util/(ServiceLoader|ResourceBundle).*|java/net/URLClassLoader.*"
                        + "|java/io/(FileDescriptor|ObjectInput|ObjectOutput).*"
                        + "|javafx/(beans/property/adapter/|scene/control/cell/\\w*PropertyValueFactory).*"
                        + "|javafx/beans/binding/Bindings\\.select.*"
                        + "|.*\\.(resolveConstantDesc|inheritedChannel|get(Default)?UncaughtExceptionHandler)");

    /** Packages, and what tests import with a star. */
    private static final Set<String> TESTS_OWN =
            Set.of("java", "javafx", "org", "support", "Test", "Assertions", "ExtendWith");

    private Screening() {}

    static void check(Suite suite, Map<String, byte[]> classes) throws SuiteBuilder.Rejected {
        for (var entry : classes.entrySet()) {
            if (hidesSomething(entry.getKey(), suite)) {
                throw refusal(
                        "declare a class called `" + entry.getKey() + "`",
                        "The tests need that name. Give the class another.");
            }
            for (PoolEntry constant : ClassFile.of().parse(entry.getValue()).constantPool()) {
                if (constant instanceof MemberRefEntry member && !isAllowed(member, classes)) {
                    String name = member.owner().asInternalName() + "." + member.name();
                    throw refusal(
                            "use `" + name.replace('/', '.').replace(".<init>", "") + "`",
                            "It could reach into the tests. No exercise needs it.");
                }
            }
        }
    }

    private static boolean isAllowed(MemberRefEntry member, Map<String, byte[]> own) {
        String owner = member.owner().asInternalName();
        String name = owner + "." + member.name();
        return (own.containsKey(owner) || ALLOWED.matcher(name).matches())
                && !EXCEPTED.matcher(name).matches();
    }

    /** The answer and its tests are in one package, where a class outranks one that is imported. */
    private static boolean hidesSomething(String name, Suite suite) {
        String tests = suite.tests().className();
        if (name.contains(".") || name.equals(tests) || name.startsWith(tests + "$")) {
            return true;
        }
        boolean known =
                TESTS_OWN.contains(name)
                        || Class.forName(Object.class.getModule(), "java.lang." + name) != null
                        || suite.support().stream().anyMatch(it -> it.className().equals(name));
        return known
                && !name.equals(suite.answer().className())
                && Pattern.compile("\\b" + Pattern.quote(name) + "\\b")
                        .matcher(suite.tests().text())
                        .find();
    }

    private static SuiteBuilder.Rejected refusal(String what, String why) {
        return new SuiteBuilder.Rejected(
                List.of(Problem.of("An answer that is graded may not " + what + ".", why)));
    }
}
