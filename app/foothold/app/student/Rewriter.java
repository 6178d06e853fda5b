package foothold.app.student;

import java.nio.ByteBuffer;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Changes a student's compiled method so that {@link Brake} can stop it, and so that it cannot end Foothold. */
final class Rewriter extends MethodVisitor {
  private static final String BRAKE = Type.getInternalName(Brake.class);

  /** For each method that ends the program, the descriptor of the {@code Brake.exit} that replaces it. */
  private static final Map<String, String> EXITS = Map.of(
      "java/lang/System.exit", "(I)V",
      "java/lang/Runtime.exit", "(Ljava/lang/Runtime;I)V",
      "java/lang/Runtime.halt", "(Ljava/lang/Runtime;I)V");

  /** Where a class file has its version. */
  private static final int VERSION = 6;

  private final Set<Label> passed = new HashSet<>();

  private Rewriter(MethodVisitor next) {
    super(Opcodes.ASM9, next);
  }

  static byte[] rewrite(byte[] compiled) {
    // ASM refuses the version of any Java newer than itself, though it can copy such a class.
    ByteBuffer older = ByteBuffer.wrap(compiled.clone()).putShort(VERSION, (short) Opcodes.V17);
    ClassWriter writer = new ClassWriter(0);
    new ClassReader(older.array())
        .accept(
            new ClassVisitor(Opcodes.ASM9, writer) {
              @Override
              public MethodVisitor visitMethod(
                  int access,
                  String name,
                  String descriptor,
                  String signature,
                  String[] exceptions) {
                return new Rewriter(
                    super.visitMethod(access, name, descriptor, signature, exceptions));
              }
            },
            0);
    return ByteBuffer.wrap(writer.toByteArray())
        .putShort(VERSION, ByteBuffer.wrap(compiled).getShort(VERSION))
        .array();
  }

  @Override
  public void visitCode() {
    super.visitCode();
    check();
  }

  @Override
  public void visitLabel(Label label) {
    passed.add(label);
    super.visitLabel(label);
  }

  /** Every loop has a jump backwards in it. */
  @Override
  public void visitJumpInsn(int opcode, Label target) {
    if (passed.contains(target)) {
      check();
    }
    super.visitJumpInsn(opcode, target);
  }

  private void check() {
    super.visitMethodInsn(Opcodes.INVOKESTATIC, BRAKE, "check", "()V", false);
  }

  @Override
  public void visitMethodInsn(
      int opcode, String owner, String name, String descriptor, boolean isInterface) {
    String exit = EXITS.get(owner + "." + name);
    if (exit == null) {
      super.visitMethodInsn(opcode, owner, name, descriptor, isInterface);
    } else {
      super.visitMethodInsn(Opcodes.INVOKESTATIC, BRAKE, "exit", exit, false);
    }
  }

  /** A reference such as {@code System::exit} is an argument of this instruction. */
  @Override
  public void visitInvokeDynamicInsn(
      String name, String descriptor, Handle bootstrap, Object... arguments) {
    super.visitInvokeDynamicInsn(
        name,
        descriptor,
        bootstrap,
        Stream.of(arguments).map(Rewriter::withoutExit).toArray());
  }

  private static Object withoutExit(Object argument) {
    String exit = argument instanceof Handle method
        ? EXITS.get(method.getOwner() + "." + method.getName())
        : null;
    return exit == null ? argument : new Handle(Opcodes.H_INVOKESTATIC, BRAKE, "exit", exit, false);
  }
}
