package dev.meanwhile.internal.host.simulation;

import java.lang.reflect.Method;
import java.util.List;
import java.util.function.UnaryOperator;
import org.springframework.asm.ClassReader;
import org.springframework.asm.ClassVisitor;
import org.springframework.asm.ClassWriter;
import org.springframework.asm.MethodVisitor;
import org.springframework.asm.Opcodes;
import org.springframework.core.OverridingClassLoader;
import org.springframework.util.Assert;

/** A copy of the host and the simulator, in a class loader of its own, with one method's bytecode changed. */
final class Mutant extends OverridingClassLoader {
    private static final String HOST = "dev.meanwhile.internal.host.";

    private final String className;
    private final String methodName;
    private final UnaryOperator<MethodVisitor> change;
    private boolean changed;

    private Mutant(String className, String methodName, UnaryOperator<MethodVisitor> change) {
        super(Mutant.class.getClassLoader());
        this.className = HOST + className;
        this.methodName = methodName;
        this.change = change;
    }

    /** Of a method that returns a boolean. */
    static Mutant alwaysTrue(String className, String methodName) {
        return new Mutant(className, methodName, method -> new MethodVisitor(Opcodes.ASM9, method) {
            @Override
            public void visitInsn(int opcode) {
                if (opcode == Opcodes.IRETURN) {
                    super.visitInsn(Opcodes.POP);
                    super.visitInsn(Opcodes.ICONST_1);
                }
                super.visitInsn(opcode);
            }
        });
    }

    /** Where the method calls {@code right}, which is void, it calls {@code wrong} and ignores the boolean. */
    static Mutant callingInstead(String className, String methodName, String right, String wrong) {
        return new Mutant(className, methodName, method -> new MethodVisitor(Opcodes.ASM9, method) {
            @Override
            public void visitMethodInsn(int opcode, String owner, String name, String descriptor, boolean isInterface) {
                if (name.equals(right)) {
                    super.visitMethodInsn(opcode, owner, wrong, descriptor.replace(")V", ")Z"), isInterface);
                    super.visitInsn(Opcodes.POP);
                } else {
                    super.visitMethodInsn(opcode, owner, name, descriptor, isInterface);
                }
            }
        });
    }

    /** Whether one of the first seeds has a finding that begins so. */
    boolean isFoundAs(String finding, int seeds) throws ReflectiveOperationException {
        Method findings = loadClass(Simulation.class.getName()).getMethod("findings", long.class);
        for (long seed = 0; seed < seeds; seed++) {
            List<?> found = (List<?>) findings.invoke(null, seed);
            if (found.stream().anyMatch(each -> each.toString().startsWith(finding))) {
                return true;
            }
        }
        Assert.state(changed, () -> className + " was not loaded, or has no method " + methodName);
        return false;
    }

    @Override
    protected boolean isEligibleForOverriding(String name) {
        return name.startsWith(HOST);
    }

    @Override
    protected byte[] transformIfNecessary(String name, byte[] bytes) {
        if (!name.equals(className)) {
            return bytes;
        }
        var writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        var visitor = new ClassVisitor(Opcodes.ASM9, writer) {
            @Override
            public MethodVisitor visitMethod(
                    int access, String method, String descriptor, String signature, String[] exceptions) {
                MethodVisitor original = super.visitMethod(access, method, descriptor, signature, exceptions);
                changed |= method.equals(methodName);
                return method.equals(methodName) ? change.apply(original) : original;
            }
        };
        new ClassReader(bytes).accept(visitor, 0);
        return writer.toByteArray();
    }
}
