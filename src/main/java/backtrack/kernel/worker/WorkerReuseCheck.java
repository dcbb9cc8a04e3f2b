package backtrack.kernel.worker;

import backtrack.kernel.compile.ClassFileMentions;

import java.lang.classfile.ClassFile;
import java.lang.classfile.constantpool.ClassEntry;
import java.lang.classfile.constantpool.MemberRefEntry;
import java.lang.classfile.constantpool.PoolEntry;
import java.util.regex.Pattern;

/** What the learner's classes can reach outside themselves, judged by the names they mention. */
final class WorkerReuseCheck {
    /** Members that change nothing but the objects they are handed. */
    private static final Pattern HARMLESS =
            Pattern.compile(
                    "((?!java|jdk/|sun/|com/sun/|org/|backtrack/)|backtrack/(api|puzzle)/|jdk/jshell/spi/|java/math/|java/lang/runtime/).*"
                        + "|java/lang/invoke/(LambdaMetafactory|StringConcatFactory|ConstantBootstraps)\\..*"
                        + "|java/lang/System\\.(out|err|in|arraycopy|nanoTime|currentTimeMillis|lineSeparator)"
                        + "|java/lang/Class\\.(getSimpleName|getName|desiredAssertionStatus)"
                        + "|java/lang/(?!System|Class\\.|ClassLoader|Thread|Runtime\\.|Process|Module|Inherit)[^/]+"
                        + "|java/util/(?!Locale|TimeZone|Timer|ServiceLoader|ResourceBundle)[^/]+"
                        + "|java/util/(function|stream|regex|concurrent/atomic)/.*"
                        + "|java/io/(PrintStream|BufferedReader|InputStreamReader|InputStream)\\..*");

    private boolean contained = true;
    private boolean javaFx;

    void add(byte[] classFile) {
        for (PoolEntry entry : ClassFile.of().parse(classFile).constantPool()) {
            if (entry instanceof ClassEntry type && type.asInternalName().startsWith("javafx/")) {
                javaFx = true;
            } else if (entry instanceof MemberRefEntry member) {
                contained &= isHarmless(member);
            }
        }
    }

    static boolean isHarmless(MemberRefEntry member) {
        String name = member.name().stringValue();
        return HARMLESS.matcher(ClassFileMentions.nameOf(member)).matches()
                && !name.matches("parallel.*|mapConcurrent|notify.*|wait|readln");
    }

    /** Whether dropping the classes drops everything they did: no threads, no JVM-wide settings. */
    boolean isContained() {
        return contained && !javaFx;
    }

    boolean usesJavaFx() {
        return javaFx;
    }
}
