package foothold.app.live;

import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FrameNode;
import org.objectweb.asm.tree.IincInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.LocalVariableNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;

/** Adds calls of {@link Probe} to a compiled method. They only report, so it computes what it always did. */
final class Instrumenter {
  private static final String PROBE = Type.getInternalName(Probe.class);

  private final ClassNode owner;
  private final MethodNode method;

  /** As they were before any was added, so that their positions can be compared. */
  private final List<AbstractInsnNode> original;

  private int line;

  private Instrumenter(ClassNode owner, MethodNode method) {
    this.owner = owner;
    this.method = method;
    original = List.of(method.instructions.toArray());
  }

  /** {@code file} is the class's source, as a path below {@code src/}. */
  static byte[] instrument(byte[] compiled, String file) {
    ClassNode type = new ClassNode();
    new ClassReader(compiled).accept(type, 0);
    List.copyOf(type.methods).forEach(method -> new Instrumenter(type, method).addProbes(file));
    ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
    type.accept(writer);
    return writer.toByteArray();
  }

  private void addProbes(String file) {
    IntSummaryStatistics lines = original.stream()
        .filter(LineNumberNode.class::isInstance)
        .mapToInt(node -> ((LineNumberNode) node).line)
        .summaryStatistics();
    if (lines.getCount() == 0 || isWrittenByTheCompiler(lines.getMin() == lines.getMax())) {
      return;
    }
    InsnList shortCut = method.name.equals("<init>") ? new InsnList() : shortCut(file, lines);
    boolean beginsLine = false;
    for (int index = 0; index < original.size(); index++) {
      AbstractInsnNode instruction = original.get(index);
      if (instruction instanceof LineNumberNode number) {
        line = number.line;
        beginsLine = true;
      } else if (instruction.getOpcode() >= 0) {
        if (beginsLine) {
          reportLine(instruction);
        }
        beginsLine = false;
        reportValue(instruction, index);
      }
    }
    method.instructions.insert(entry(file, lines));
    method.instructions.insert(shortCut);
  }

  /** Probes are slow, so while nobody watches the method it hands over to a copy without them. */
  private InsnList shortCut(String file, IntSummaryStatistics lines) {
    int ifStatic = method.access & Opcodes.ACC_STATIC;
    MethodNode plain = new MethodNode(
        Opcodes.ACC_PRIVATE | Opcodes.ACC_SYNTHETIC | ifStatic,
        method.name + "$plain",
        method.desc,
        null,
        null);
    method.accept(plain);
    owner.methods.add(plain);

    LabelNode watched = new LabelNode();
    InsnList code =
        probe("isWatched", "(Ljava/lang/String;II)Z", file, lines.getMin(), lines.getMax());
    code.add(new JumpInsnNode(Opcodes.IFNE, watched));
    int slot = 0;
    if (ifStatic == 0) {
      code.add(new VarInsnNode(Opcodes.ALOAD, slot++));
    }
    for (Type argument : Type.getArgumentTypes(method.desc)) {
      code.add(new VarInsnNode(argument.getOpcode(Opcodes.ILOAD), slot));
      slot += argument.getSize();
    }
    code.add(new MethodInsnNode(
        ifStatic == 0 ? Opcodes.INVOKESPECIAL : Opcodes.INVOKESTATIC,
        owner.name,
        plain.name,
        plain.desc,
        (owner.access & Opcodes.ACC_INTERFACE) != 0));
    code.add(new InsnNode(Type.getReturnType(method.desc).getOpcode(Opcodes.IRETURN)));
    code.add(watched);
    code.add(new FrameNode(Opcodes.F_SAME, 0, null, 0, null));
    return code;
  }

  private boolean isWrittenByTheCompiler(boolean hasOneLine) {
    boolean isAccessor = owner.recordComponents != null
        && owner.recordComponents.stream().anyMatch(part -> part.name.equals(method.name));
    return method.name.equals("<clinit>")
        || (method.access & Opcodes.ACC_BRIDGE) != 0
        || (hasOneLine && (isAccessor || method.name.matches("<init>|equals|hashCode|toString")));
  }

  private InsnList entry(String file, IntSummaryStatistics lines) {
    String name =
        method.name.equals("<init>") ? owner.name.replaceFirst(".*[/$]", "") : method.name;
    InsnList code = probe(
        "enter",
        "(Ljava/lang/String;Ljava/lang/String;II)V",
        file,
        name,
        lines.getMin(),
        lines.getMax());
    for (LocalVariableNode local : method.localVariables) {
      if (original.indexOf(local.start) == 0 && !local.name.equals("this")) {
        Type type = Type.getType(local.desc);
        code.add(new VarInsnNode(type.getOpcode(Opcodes.ILOAD), local.index));
        code.add(report(type, local.name, TickRecorder.Use.ARGUMENT));
      }
    }
    return code;
  }

  private void reportLine(AbstractInsnNode first) {
    // The class file knows an unfinished object by the position of its "new", so that stays first.
    if (first.getOpcode() == Opcodes.NEW) {
      method.instructions.insert(first, probe("line", "(I)V", line));
    } else {
      method.instructions.insertBefore(first, probe("line", "(I)V", line));
    }
  }

  private void reportValue(AbstractInsnNode instruction, int index) {
    InsnList all = method.instructions;
    int opcode = instruction.getOpcode();
    if (instruction instanceof FieldInsnNode field && opcode == Opcodes.GETFIELD) {
      all.insert(field, reportCopy(Type.getType(field.desc), field.name, TickRecorder.Use.READ));
    } else if (instruction instanceof FieldInsnNode field && opcode == Opcodes.PUTFIELD) {
      all.insertBefore(
          field, reportCopy(Type.getType(field.desc), field.name, TickRecorder.Use.WRITE));
    } else if (instruction instanceof VarInsnNode store && opcode >= Opcodes.ISTORE) {
      // A new variable's scope begins just after its first store.
      local(store.var, index + 1)
          .or(() -> local(store.var, index))
          .ifPresent(local -> all.insertBefore(
              store, reportCopy(Type.getType(local.desc), local.name, TickRecorder.Use.WRITE)));
    } else if (instruction instanceof IincInsnNode step) {
      local(step.var, index).ifPresent(local -> {
        InsnList code = report(Type.INT_TYPE, local.name, TickRecorder.Use.WRITE);
        code.insert(new VarInsnNode(Opcodes.ILOAD, step.var));
        all.insert(step, code);
      });
    } else if (instruction instanceof MethodInsnNode call) {
      nameOfResult(call, index)
          .ifPresent(name -> all.insert(
              call, reportCopy(Type.getReturnType(call.desc), name, TickRecorder.Use.READ)));
    } else if (opcode >= Opcodes.IRETURN && opcode <= Opcodes.RETURN) {
      if (opcode != Opcodes.RETURN) {
        all.insertBefore(
            instruction,
            reportCopy(Type.getReturnType(method.desc), Call.RESULT, TickRecorder.Use.READ));
      }
      all.insertBefore(instruction, probe("exit", "()V"));
    }
  }

  /** The results worth showing are those of tests, and of getters such as {@code body.vy()}. */
  private Optional<String> nameOfResult(MethodInsnNode call, int index) {
    Type result = Type.getReturnType(call.desc);
    boolean isGetter = call.desc.startsWith("()")
        && call.getOpcode() != Opcodes.INVOKESTATIC
        && result.getSort() != Type.VOID;
    AbstractInsnNode before = original.get(index - 1);
    if (isGetter && before instanceof FieldInsnNode field) {
      return Optional.of(field.name + "." + call.name + "()");
    } else if (isGetter && before instanceof VarInsnNode load) {
      return local(load.var, index)
          .map(local -> (local.name + "." + call.name + "()").replaceFirst("^this\\.", ""));
    }
    return result.getSort() == Type.BOOLEAN
        ? Optional.of(call.name + (isGetter ? "()" : "(…)"))
        : Optional.empty();
  }

  private Optional<LocalVariableNode> local(int slot, int index) {
    return method.localVariables.stream()
        .filter(local -> local.index == slot
            && original.indexOf(local.start) <= index
            && index < original.indexOf(local.end))
        .findFirst();
  }

  /** Reports the value on top of the stack, and leaves it there. */
  private InsnList reportCopy(Type type, String name, TickRecorder.Use use) {
    InsnList code = report(type, name, use);
    code.insert(new InsnNode(type.getSize() == 2 ? Opcodes.DUP2 : Opcodes.DUP));
    return code;
  }

  private InsnList report(Type type, String name, TickRecorder.Use use) {
    InsnList code = probe(
        use.name().toLowerCase(Locale.ROOT),
        "(Ljava/lang/Object;Ljava/lang/String;I)V",
        name,
        line);
    if (type.getSort() < Type.ARRAY) {
      String box = "java/lang/"
          + switch (type.getSort()) {
            case Type.INT -> "Integer";
            case Type.CHAR -> "Character";
            default -> StringUtils.capitalize(type.getClassName());
          };
      code.insert(
          new MethodInsnNode(Opcodes.INVOKESTATIC, box, "valueOf", "(" + type + ")L" + box + ";"));
    }
    return code;
  }

  private static InsnList probe(String name, String descriptor, Object... constants) {
    InsnList code = new InsnList();
    for (Object constant : constants) {
      code.add(new LdcInsnNode(constant));
    }
    code.add(new MethodInsnNode(Opcodes.INVOKESTATIC, PROBE, name, descriptor));
    return code;
  }
}
