package dev.throng.scripting.lua;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.function.Supplier;

/** Reads what Lua 5.4's {@code string.dump} writes, to see what a closure could change. */
final class Bytecode {
  record Assignment(String variable, int line) {}

  /** An upvalue is a local of the function round it, or else one of that function's upvalues. */
  private record Upvalue(boolean isLocalOfParent, int index) {}

  private record Function(
      List<Integer> code,
      List<Integer> lines,
      List<Upvalue> upvalues,
      List<String> upvalueNames,
      List<Function> children) {}

  private static final int HEADER_BYTES = 32;
  private static final int OP_SETUPVAL = 10;
  private static final int ABSOLUTE_LINE = -0x80;

  // The tags of the constants that have a body.
  private static final int INTEGER = 3;
  private static final int FLOAT = 19;
  private static final int SHORT_STRING = 4;
  private static final int LONG_STRING = 20;

  private final ByteBuffer in;

  private Bytecode(byte[] dump) {
    in = ByteBuffer.wrap(dump).order(ByteOrder.nativeOrder()).position(HEADER_BYTES);
  }

  /** Where a closure, or a function inside it, assigns to a variable that the closure captured. */
  static Optional<Assignment> assignmentToCaptured(byte[] dump) {
    return search(new Bytecode(dump).function(), _ -> true);
  }

  private static Optional<Assignment> search(Function function, IntPredicate isCaptured) {
    for (int pc = 0; pc < function.code().size(); pc++) {
      int instruction = function.code().get(pc);
      int upvalue = (instruction >>> 16) & 0xFF;
      if ((instruction & 0x7F) == OP_SETUPVAL && isCaptured.test(upvalue)) {
        return Optional.of(
            new Assignment(function.upvalueNames().get(upvalue), function.lines().get(pc)));
      }
    }
    for (Function child : function.children()) {
      List<Upvalue> upvalues = child.upvalues();
      Optional<Assignment> found =
          search(
              child,
              i -> !upvalues.get(i).isLocalOfParent() && isCaptured.test(upvalues.get(i).index()));
      if (found.isPresent()) {
        return found;
      }
    }
    return Optional.empty();
  }

  private Function function() {
    string(); // The source.
    int firstLine = size();
    size(); // The last line.
    skip(3); // Parameters, whether it takes more, and registers.
    List<Integer> code = list(in::getInt);
    for (int constants = size(); constants > 0; constants--) {
      switch (in.get()) {
        case INTEGER, FLOAT -> skip(Long.BYTES);
        case SHORT_STRING, LONG_STRING -> string();
        default -> {}
      }
    }
    List<Upvalue> upvalues = list(this::upvalue);
    List<Function> children = list(this::function);
    List<Integer> lines = lines(firstLine);
    for (int locals = size(); locals > 0; locals--) {
      string();
      size();
      size();
    }
    return new Function(code, lines, upvalues, list(this::string), children);
  }

  private Upvalue upvalue() {
    var upvalue = new Upvalue(in.get() != 0, Byte.toUnsignedInt(in.get()));
    skip(1); // Its kind.
    return upvalue;
  }

  private List<Integer> lines(int firstLine) {
    List<Byte> steps = list(in::get);
    Map<Integer, Integer> absolute = new HashMap<>();
    for (int count = size(); count > 0; count--) {
      absolute.put(size(), size());
    }
    List<Integer> lines = new ArrayList<>();
    int line = firstLine;
    for (byte step : steps) {
      line = step == ABSOLUTE_LINE ? absolute.getOrDefault(lines.size(), line) : line + step;
      lines.add(line);
    }
    return lines;
  }

  private <T> List<T> list(Supplier<T> element) {
    List<T> list = new ArrayList<>();
    for (int count = size(); count > 0; count--) {
      list.add(element.get());
    }
    return list;
  }

  private String string() {
    byte[] bytes = new byte[Math.max(0, size() - 1)];
    in.get(bytes);
    return new String(bytes, UTF_8);
  }

  /** Seven bits to a byte, the high ones first; the last byte has its top bit set. */
  private int size() {
    int size = 0;
    byte next;
    do {
      next = in.get();
      size = (size << 7) | (next & 0x7F);
    } while (next >= 0);
    return size;
  }

  private void skip(int bytes) {
    in.position(in.position() + bytes);
  }
}
