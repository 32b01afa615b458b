package dev.throng.protocol.wire;

import static java.lang.foreign.MemorySegment.NULL;
import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG_UNALIGNED;

import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.SymbolLookup;
import java.lang.foreign.ValueLayout;
import java.lang.invoke.MethodHandle;
import java.nio.ByteOrder;
import java.util.Optional;

/**
 * The system's OpenSSL 3. Each thread has one context, which is given the key with every datagram.
 * With thousands of connections that beats a context for each, which would never be in the cache,
 * and unlike the JDK's cipher it makes no garbage.
 */
final class OpenSslGcm implements Gcm {
  private static final ValueLayout.OfLong LONG =
      JAVA_LONG_UNALIGNED.withOrder(ByteOrder.LITTLE_ENDIAN);
  private static final int GET_TAG = 0x10;
  private static final int SET_TAG = 0x11;
  private static final int DECRYPT = 0;
  private static final int ENCRYPT = 1;
  private static final int OK = 1;

  private static final Optional<SymbolLookup> LIBRARY = load();
  private static final ThreadLocal<Context> CONTEXTS = ThreadLocal.withInitial(Context::new);

  private final long keyLow;
  private final long keyHigh;

  OpenSslGcm(byte[] key) {
    keyLow = MemorySegment.ofArray(key).get(LONG, 0);
    keyHigh = MemorySegment.ofArray(key).get(LONG, Long.BYTES);
  }

  static boolean isAvailable() {
    return LIBRARY.isPresent();
  }

  @Override
  public void seal(long nonce, byte[] plain, int offset, int length, byte[] sealed, int at) {
    Context context = begin(nonce, ENCRYPT);
    context.update(slice(plain, offset, length), slice(sealed, at, length));
    require(context.finish());
    context.tag(GET_TAG, slice(sealed, at + length, TAG_BYTES));
  }

  @Override
  public boolean open(long nonce, byte[] sealed, int offset, int length, byte[] plain) {
    Context context = begin(nonce, DECRYPT);
    context.update(slice(sealed, offset, length), slice(plain, 0, length));
    context.tag(SET_TAG, slice(sealed, offset + length, TAG_BYTES));
    return context.finish() == OK;
  }

  private Context begin(long nonce, int direction) {
    Context context = CONTEXTS.get();
    context.key.set(LONG, 0, keyLow);
    context.key.set(LONG, Long.BYTES, keyHigh);
    context.nonce.set(LONG, 0, nonce);
    context.init(NULL, direction);
    return context;
  }

  /** Checks the bounds, so that native code is never shown more than the array has. */
  private static MemorySegment slice(byte[] bytes, int offset, int length) {
    return MemorySegment.ofArray(bytes).asSlice(offset, length);
  }

  private static void require(int result) {
    if (result != OK) {
      throw new IllegalStateException("OpenSSL could not run AES-GCM");
    }
  }

  /**
   * Asks only where native access is enabled, or the JVM would warn a program that uses the SDK.
   */
  private static Optional<SymbolLookup> load() {
    if (!OpenSslGcm.class.getModule().isNativeAccessEnabled()) {
      return Optional.empty();
    }
    try {
      return Optional.of(SymbolLookup.libraryLookup("libcrypto.so.3", Arena.global()));
    } catch (IllegalArgumentException notInstalled) {
      return Optional.empty();
    }
  }

  /** An {@code EVP_CIPHER_CTX} and its arguments, which are freed with their thread. */
  private static final class Context {
    private static final MethodHandle NEW = function("EVP_CIPHER_CTX_new", ADDRESS);
    private static final MethodHandle AES_128_GCM = function("EVP_aes_128_gcm", ADDRESS);
    private static final MethodHandle FREE =
        function("EVP_CIPHER_CTX_free", FunctionDescriptor.ofVoid(ADDRESS));
    private static final MethodHandle INIT =
        function(
            "EVP_CipherInit_ex", JAVA_INT, ADDRESS, ADDRESS, ADDRESS, ADDRESS, ADDRESS, JAVA_INT);
    private static final MethodHandle UPDATE =
        function("EVP_CipherUpdate", JAVA_INT, ADDRESS, ADDRESS, ADDRESS, ADDRESS, JAVA_INT);
    private static final MethodHandle FINISH =
        function("EVP_CipherFinal_ex", JAVA_INT, ADDRESS, ADDRESS, ADDRESS);
    private static final MethodHandle CONTROL =
        function("EVP_CIPHER_CTX_ctrl", JAVA_INT, ADDRESS, JAVA_INT, JAVA_INT, ADDRESS);

    private final Arena arena = Arena.ofAuto();
    final MemorySegment key = arena.allocate(DatagramCipher.KEY_BYTES);
    final MemorySegment nonce = arena.allocate(NONCE_BYTES);
    private final MemorySegment written = arena.allocate(JAVA_INT);
    private final MemorySegment pointer;

    Context() {
      try {
        pointer = ((MemorySegment) NEW.invokeExact()).reinterpret(arena, Context::free);
        require(pointer.address() == 0 ? 0 : OK);
        init((MemorySegment) AES_128_GCM.invokeExact(), ENCRYPT);
      } catch (Throwable e) {
        throw new IllegalStateException(e);
      }
    }

    /** A null cipher keeps the one that the context has. */
    void init(MemorySegment cipher, int direction) {
      try {
        require((int) INIT.invokeExact(pointer, cipher, NULL, key, nonce, direction));
      } catch (Throwable e) {
        throw new IllegalStateException(e);
      }
    }

    void update(MemorySegment from, MemorySegment to) {
      try {
        require((int) UPDATE.invokeExact(pointer, to, written, from, (int) from.byteSize()));
      } catch (Throwable e) {
        throw new IllegalStateException(e);
      }
    }

    /** GCM holds nothing back, so this writes no bytes. */
    int finish() {
      try {
        return (int) FINISH.invokeExact(pointer, written, written);
      } catch (Throwable e) {
        throw new IllegalStateException(e);
      }
    }

    void tag(int command, MemorySegment tag) {
      try {
        require((int) CONTROL.invokeExact(pointer, command, TAG_BYTES, tag));
      } catch (Throwable e) {
        throw new IllegalStateException(e);
      }
    }

    private static void free(MemorySegment pointer) {
      try {
        FREE.invokeExact(pointer);
      } catch (Throwable e) {
        throw new IllegalStateException(e);
      }
    }

    private static MethodHandle function(String name, MemoryLayout result, MemoryLayout... takes) {
      return function(name, FunctionDescriptor.of(result, takes));
    }

    /** The calls are brief and never call back, so they may be handed arrays on the heap. */
    private static MethodHandle function(String name, FunctionDescriptor signature) {
      MemorySegment address = LIBRARY.orElseThrow().findOrThrow(name);
      return Linker.nativeLinker().downcallHandle(address, signature, Linker.Option.critical(true));
    }
  }
}
