package dev.throng.protocol.wire;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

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
 * The system's OpenSSL 3. Each thread has one context, which is given each key in turn. With
 * thousands of connections that beats a context for each, which would never be in the cache, and
 * unlike the JDK's cipher it makes no garbage.
 */
final class OpenSslGcm implements Gcm {
  private static final Optional<SymbolLookup> LIBRARY = load();
  private static final ThreadLocal<Context> CONTEXTS = ThreadLocal.withInitial(Context::new);

  private final long keyLow;
  private final long keyHigh;

  OpenSslGcm(byte[] key) {
    keyLow = Bytes.i64(key, 0);
    keyHigh = Bytes.i64(key, Long.BYTES);
  }

  static boolean isAvailable() {
    return LIBRARY.isPresent();
  }

  @Override
  public void seal(long nonce, byte[] plain, int offset, int length, byte[] sealed, int at) {
    Context context = CONTEXTS.get();
    MemorySegment.copy(plain, offset, context.text, JAVA_BYTE, 0, length);
    if (!context.run(this, nonce, length, Context.ENCRYPT)) {
      throw new IllegalStateException("OpenSSL could not run AES-GCM");
    }
    MemorySegment.copy(context.text, JAVA_BYTE, 0, sealed, at, length + TAG_BYTES);
  }

  @Override
  public boolean open(long nonce, byte[] sealed, int offset, int length, byte[] plain) {
    Context context = CONTEXTS.get();
    MemorySegment.copy(sealed, offset, context.text, JAVA_BYTE, 0, length + TAG_BYTES);
    boolean genuine = context.run(this, nonce, length, Context.DECRYPT);
    if (genuine) {
      MemorySegment.copy(context.text, JAVA_BYTE, 0, plain, 0, length);
    }
    return genuine;
  }

  /**
   * Asks only where native access is enabled, or the JVM would warn a program that uses the SDK.
   */
  private static Optional<SymbolLookup> load() {
    if (!OpenSslGcm.class.getModule().isNativeAccessEnabled()
        || ValueLayout.ADDRESS.byteSize() != Long.BYTES) {
      return Optional.empty();
    }
    try {
      return Optional.of(SymbolLookup.libraryLookup("libcrypto.so.3", Arena.global()));
    } catch (IllegalArgumentException notInstalled) {
      return Optional.empty();
    }
  }

  /**
   * An {@code EVP_CIPHER_CTX} and the memory that it works in, which are freed with their thread.
   * Pointers are passed as longs, since a segment for each argument would be garbage.
   */
  private static final class Context {
    static final int DECRYPT = 0;
    static final int ENCRYPT = 1;

    private static final int GET_TAG = 0x10;
    private static final int SET_TAG = 0x11;
    private static final int OK = 1;
    private static final long NULL = 0;
    private static final MemoryLayout POINTER = JAVA_LONG;
    private static final ValueLayout.OfLong LONG = JAVA_LONG.withOrder(ByteOrder.LITTLE_ENDIAN);

    private static final MethodHandle NEW = function("EVP_CIPHER_CTX_new", POINTER);
    private static final String COPY = "EVP_CIPHER_meth_dup";
    private static final long CIPHER = cipher();
    private static final MethodHandle FREE =
        function("EVP_CIPHER_CTX_free", FunctionDescriptor.ofVoid(POINTER));
    private static final MethodHandle INIT =
        function(
            "EVP_CipherInit_ex", JAVA_INT, POINTER, POINTER, POINTER, POINTER, POINTER, JAVA_INT);
    private static final MethodHandle UPDATE =
        function("EVP_CipherUpdate", JAVA_INT, POINTER, POINTER, POINTER, POINTER, JAVA_INT);
    private static final MethodHandle FINISH =
        function("EVP_CipherFinal_ex", JAVA_INT, POINTER, POINTER, POINTER);
    private static final MethodHandle CONTROL =
        function("EVP_CIPHER_CTX_ctrl", JAVA_INT, POINTER, JAVA_INT, JAVA_INT, POINTER);

    private final Arena arena = Arena.ofAuto();

    /** The text, which is changed in place, and then its tag. */
    final MemorySegment text =
        arena.allocate(DatagramCipher.MAX_PAYLOAD_BYTES + TAG_BYTES, Long.BYTES);

    private final MemorySegment key = arena.allocate(DatagramCipher.KEY_BYTES, Long.BYTES);
    private final MemorySegment nonce = arena.allocate(NONCE_BYTES, Long.BYTES);
    private final long written = arena.allocate(JAVA_INT).address();
    private final long pointer;
    private boolean hasKey;

    Context() {
      try {
        pointer = (long) NEW.invokeExact();
        var _ = MemorySegment.ofAddress(pointer).reinterpret(arena, Context::free);
        if (pointer == NULL
            || (int) INIT.invokeExact(pointer, CIPHER, NULL, key.address(), NULL, ENCRYPT) != OK) {
          throw new IllegalStateException("OpenSSL has no AES-GCM");
        }
      } catch (Throwable e) {
        throw new IllegalStateException(e);
      }
    }

    /** Says whether it worked, which in decrypting is whether the tag was right. */
    boolean run(OpenSslGcm gcm, long nonceBits, int length, int direction) {
      nonce.set(LONG, 0, nonceBits);
      long at = text.address();
      if (length + TAG_BYTES > text.byteSize()) {
        throw new IllegalArgumentException("the text is longer than a datagram");
      }
      try {
        long newKey = take(gcm);
        hasKey = false; // Or after a failure, one connection could be sealed under another's key.
        hasKey =
            (int) INIT.invokeExact(pointer, NULL, NULL, newKey, nonce.address(), direction) == OK;
        return hasKey
            && (int) UPDATE.invokeExact(pointer, at, written, at, length) == OK
            && (direction == ENCRYPT || tag(SET_TAG, at + length))
            && (int) FINISH.invokeExact(pointer, written, written) == OK // It writes no bytes.
            && (direction == DECRYPT || tag(GET_TAG, at + length));
      } catch (Throwable e) {
        throw new IllegalStateException(e);
      }
    }

    /** The key to give OpenSSL: none if it has that one, as for the parts of one snapshot. */
    private long take(OpenSslGcm gcm) {
      if (hasKey
          && ((key.get(LONG, 0) ^ gcm.keyLow) | (key.get(LONG, Long.BYTES) ^ gcm.keyHigh)) == 0) {
        return NULL;
      }
      key.set(LONG, 0, gcm.keyLow);
      key.set(LONG, Long.BYTES, gcm.keyHigh);
      return key.address();
    }

    private boolean tag(int command, long tag) throws Throwable {
      return (int) CONTROL.invokeExact(pointer, command, TAG_BYTES, tag) == OK;
    }

    /**
     * OpenSSL 3.0 looks up parameters by name in every call to a provider, which takes nearly as
     * long as a small datagram does. A copy of the cipher has the same code, and goes round that.
     */
    private static long cipher() {
      try {
        long cipher = (long) function("EVP_aes_128_gcm", POINTER).invokeExact();
        boolean copies =
            (int) function("OPENSSL_version_minor", JAVA_INT).invokeExact() == 0
                && LIBRARY.orElseThrow().find(COPY).isPresent();
        return copies ? (long) function(COPY, POINTER, POINTER).invokeExact(cipher) : cipher;
      } catch (Throwable e) {
        throw new IllegalStateException(e);
      }
    }

    private static void free(MemorySegment context) {
      try {
        FREE.invokeExact(context.address());
      } catch (Throwable e) {
        throw new IllegalStateException(e);
      }
    }

    private static MethodHandle function(String name, MemoryLayout result, MemoryLayout... takes) {
      return function(name, FunctionDescriptor.of(result, takes));
    }

    /** The calls are brief and never call back. */
    private static MethodHandle function(String name, FunctionDescriptor signature) {
      MemorySegment address = LIBRARY.orElseThrow().findOrThrow(name);
      return Linker.nativeLinker()
          .downcallHandle(address, signature, Linker.Option.critical(false));
    }
  }
}
