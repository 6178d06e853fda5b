package foothold.app.student;

import java.util.HashSet;
import java.util.Set;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.MultiANewArrayInsnNode;

/** Changes an exercise's compiled class so that it reports its work to {@link Budget}, and prints to its console. */
final class Metering {
  private static final String BUDGET = Type.getInternalName(Budget.class);

  private Metering() {}

  static byte[] add(byte[] compiled) {
    ClassNode type = read(compiled);
    type.methods.stream().filter(method -> method.instructions.size() > 0).forEach(Metering::add);
    ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
    type.accept(writer);
    return writer.toByteArray();
  }

  static ClassNode read(byte[] compiled) {
    ClassNode type = new ClassNode();
    new ClassReader(compiled).accept(type, 0);
    return type;
  }

  private static void add(MethodNode method) {
    InsnList code = method.instructions;
    Set<AbstractInsnNode> passed = new HashSet<>();
    int firstLine = 0;
    for (AbstractInsnNode instruction : code.toArray()) {
      passed.add(instruction);
      int opcode = instruction.getOpcode();
      if (instruction instanceof LineNumberNode number && firstLine == 0) {
        firstLine = number.line;
      } else if (instruction instanceof JumpInsnNode jump && passed.contains(jump.label)) {
        code.insertBefore(jump, call("step", "()V")); // Every loop has a jump backwards in it.
      } else if (opcode == Opcodes.NEWARRAY || opcode == Opcodes.ANEWARRAY) {
        code.insertBefore(instruction, new InsnNode(Opcodes.DUP));
        code.insertBefore(instruction, call("array", "(I)V"));
      } else if (instruction instanceof MultiANewArrayInsnNode table && table.dims > 1) {
        code.insertBefore(instruction, new InsnNode(Opcodes.DUP2));
        code.insertBefore(instruction, call("table", "(II)V"));
      } else if (instruction instanceof FieldInsnNode field
          && field.owner.equals("java/lang/System")) {
        code.set(field, call("console", "()Ljava/io/PrintStream;"));
      }
    }
    LabelNode start = new LabelNode();
    code.insert(call("step", "()V"));
    code.insert(new LineNumberNode(firstLine, start));
    code.insert(start);
  }

  private static MethodInsnNode call(String name, String descriptor) {
    return new MethodInsnNode(Opcodes.INVOKESTATIC, BUDGET, name, descriptor);
  }
}
