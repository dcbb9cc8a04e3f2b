package support;

import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.MethodOrdererContext;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.classfile.ClassFile;
import java.util.Comparator;
import java.util.List;

/** Runs tests in the order in which they are written, so that the easiest fails first. */
public final class SourceOrder implements MethodOrderer {
    @Override
    public void orderMethods(MethodOrdererContext context) {
        Class<?> tests = context.getTestClass();
        String file = tests.getName().replace('.', '/') + ".class";
        try (InputStream in = tests.getClassLoader().getResourceAsStream(file)) {
            List<String> names =
                    ClassFile.of().parse(in.readAllBytes()).methods().stream()
                            .map(method -> method.methodName().stringValue())
                            .toList();
            context.getMethodDescriptors()
                    .sort(Comparator.comparingInt(it -> names.indexOf(it.getMethod().getName())));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
