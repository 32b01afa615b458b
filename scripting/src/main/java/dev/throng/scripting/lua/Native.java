package dev.throng.scripting.lua;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.SymbolLookup;
import java.lang.invoke.MethodHandle;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The parts of Lua's C interface that luajava leaves out. Pointers are longs, as they are there.
 * Luajava must have loaded its library before this class is used.
 */
final class Native {
  private static final Linker LINKER = Linker.nativeLinker();
  private static final SymbolLookup SYMBOLS =
      SymbolLookup.loaderLookup().or(LINKER.defaultLookup());
  private static final MemorySegment MEMORY = MemorySegment.NULL.reinterpret(Long.MAX_VALUE);

  private static final int MASK_COUNT = 1 << 3;

  // The layout of lua_Debug.
  private static final int DEBUG_BYTES = 256;
  private static final int DEBUG_SOURCE = 32;
  private static final int DEBUG_CURRENT_LINE = 48;

  /** Past this many frames of the library, a search for the script's gives up. */
  private static final int MAX_LEVELS = 250;

  static final FunctionDescriptor ALLOCATOR =
      FunctionDescriptor.of(JAVA_LONG, JAVA_LONG, JAVA_LONG, JAVA_LONG, JAVA_LONG);
  static final FunctionDescriptor HOOK = FunctionDescriptor.ofVoid(JAVA_LONG, JAVA_LONG);

  private static final MethodHandle REALLOC =
      link("realloc", FunctionDescriptor.of(JAVA_LONG, JAVA_LONG, JAVA_LONG));
  private static final MethodHandle FREE = link("free", FunctionDescriptor.ofVoid(JAVA_LONG));
  private static final MethodHandle SET_ALLOCATOR =
      link("lua_setallocf", FunctionDescriptor.ofVoid(JAVA_LONG, JAVA_LONG, JAVA_LONG));
  private static final MethodHandle SET_HOOK =
      link("lua_sethook", FunctionDescriptor.ofVoid(JAVA_LONG, JAVA_LONG, JAVA_INT, JAVA_INT));
  private static final MethodHandle GET_HOOK =
      link("lua_gethook", FunctionDescriptor.of(JAVA_LONG, JAVA_LONG));
  private static final MethodHandle GET_STACK =
      link("lua_getstack", FunctionDescriptor.of(JAVA_INT, JAVA_LONG, JAVA_INT, JAVA_LONG));
  private static final MethodHandle GET_INFO =
      link("lua_getinfo", FunctionDescriptor.of(JAVA_INT, JAVA_LONG, JAVA_LONG, JAVA_LONG));
  private static final MethodHandle PUSH_STRING =
      link("lua_pushlstring", FunctionDescriptor.ofVoid(JAVA_LONG, JAVA_LONG, JAVA_LONG));
  private static final MethodHandle TO_STRING =
      link("lua_tolstring", FunctionDescriptor.of(JAVA_LONG, JAVA_LONG, JAVA_INT, JAVA_LONG));
  private static final MethodHandle LOAD =
      link(
          "luaL_loadbufferx",
          FunctionDescriptor.of(JAVA_INT, JAVA_LONG, JAVA_LONG, JAVA_LONG, JAVA_LONG, JAVA_LONG));

  static {
    useThePlainLocale();
  }

  private Native() {}

  static long upcall(MethodHandle target, FunctionDescriptor descriptor) {
    return LINKER.upcallStub(target, descriptor, Arena.global()).address();
  }

  static long reallocate(long block, long bytes) {
    try {
      if (bytes == 0) {
        FREE.invokeExact(block);
        return 0;
      }
      return (long) REALLOC.invokeExact(block, bytes);
    } catch (Throwable e) {
      throw new IllegalStateException(e);
    }
  }

  static void setAllocator(long state, long allocator) {
    try {
      SET_ALLOCATOR.invokeExact(state, allocator, 0L);
    } catch (Throwable e) {
      throw new IllegalStateException(e);
    }
  }

  /** Has a hook called each time that so many instructions have run. Hook 0 is none. */
  static void setHook(long state, long hook, int instructions) {
    try {
      SET_HOOK.invokeExact(state, hook, MASK_COUNT, instructions);
    } catch (Throwable e) {
      throw new IllegalStateException(e);
    }
  }

  static long hook(long state) {
    try {
      return (long) GET_HOOK.invokeExact(state);
    } catch (Throwable e) {
      throw new IllegalStateException(e);
    }
  }

  /** The file and line of the innermost script that is running. */
  static @Nullable String place(long state) {
    try (Arena arena = Arena.ofConfined()) {
      MemorySegment debug = arena.allocate(DEBUG_BYTES, Long.BYTES);
      long sourceAndLine = arena.allocateFrom("Sl").address();
      for (int level = 0; level < MAX_LEVELS; level++) {
        if ((int) GET_STACK.invokeExact(state, level, debug.address()) == 0
            || (int) GET_INFO.invokeExact(state, sourceAndLine, debug.address()) == 0) {
          break;
        }
        String source = MEMORY.getString(debug.get(JAVA_LONG, DEBUG_SOURCE));
        if (source.startsWith("@")) {
          return source.substring(1) + ":" + debug.get(JAVA_INT, DEBUG_CURRENT_LINE);
        }
      }
      return null;
    } catch (Throwable e) {
      throw new IllegalStateException(e);
    }
  }

  /** Takes any bytes, where luajava would mangle what lies outside the basic plane. */
  static void pushString(long state, MemorySegment bytes) {
    try {
      PUSH_STRING.invokeExact(state, bytes.address(), bytes.byteSize());
    } catch (Throwable e) {
      throw new IllegalStateException(e);
    }
  }

  /** Lua's own bytes, which last while the string is on the stack. */
  static MemorySegment string(long state, int index, long length) {
    try {
      return MEMORY.asSlice((long) TO_STRING.invokeExact(state, index, 0L), length);
    } catch (Throwable e) {
      throw new IllegalStateException(e);
    }
  }

  /** Pushes the compiled text and gives true, or else pushes the error. Bytecode is refused. */
  static boolean compile(long state, String chunkName, String text) {
    try (Arena arena = Arena.ofConfined()) {
      MemorySegment bytes = arena.allocateFrom(JAVA_BYTE, text.getBytes(UTF_8));
      long name = arena.allocateFrom(chunkName).address();
      long mode = arena.allocateFrom("t").address();
      return (int) LOAD.invokeExact(state, bytes.address(), bytes.byteSize(), name, mode) == 0;
    } catch (Throwable e) {
      throw new IllegalStateException(e);
    }
  }

  /**
   * The JVM adopts the user's locale for C code, and then makes no use of these parts of it. Lua
   * would: it would print 1.5 as "1,5" in Germany, and sort strings another way.
   */
  private static void useThePlainLocale() {
    boolean mac = System.getProperty("os.name", "").startsWith("Mac");
    List<Integer> numbersAndCollation = mac ? List.of(4, 1) : List.of(1, 3);
    MethodHandle setLocale = link("setlocale", FunctionDescriptor.ofVoid(JAVA_INT, JAVA_LONG));
    try (Arena arena = Arena.ofConfined()) {
      for (int category : numbersAndCollation) {
        setLocale.invokeExact(category, arena.allocateFrom("C").address());
      }
    } catch (Throwable e) {
      throw new IllegalStateException(e);
    }
  }

  private static MethodHandle link(String name, FunctionDescriptor descriptor) {
    return LINKER.downcallHandle(SYMBOLS.findOrThrow(name), descriptor);
  }
}
