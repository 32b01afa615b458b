package dev.throng.server.settings;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.throng.content.document.DocumentException;
import dev.throng.content.document.Place;
import dev.throng.content.document.TextFile;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.KeyStore;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.Signature;
import java.security.SignatureException;
import java.security.cert.CertificateException;
import java.security.cert.CertificateFactory;
import java.security.cert.X509Certificate;
import java.security.spec.PKCS8EncodedKeySpec;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.regex.Pattern;
import javax.net.ssl.KeyManagerFactory;
import javax.net.ssl.SSLContext;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A certificate chain and its key (PKCS #8, PKCS #1 or SEC 1), read from PEM files. */
public final class PemIdentity {
  private static final Logger LOG = LoggerFactory.getLogger(PemIdentity.class);
  private static final Pattern BLOCK =
      Pattern.compile("-----BEGIN ([A-Z0-9 ]+)-----(.*?)-----END \\1-----", Pattern.DOTALL);
  private static final byte[] DER_VERSION_ZERO = {0x02, 0x01, 0x00};
  private static final int DER_OCTET_STRING = 0x04;
  private static final int DER_SEQUENCE = 0x30;

  private record Block(String label, String body) {
    byte[] decode() {
      return Base64.getDecoder().decode(body.replaceAll("\\s", ""));
    }
  }

  private final PrivateKey key;
  private final List<X509Certificate> chain;
  private final KeyManagerFactory keys;

  private PemIdentity(PrivateKey key, List<X509Certificate> chain, KeyManagerFactory keys) {
    this.key = key;
    this.chain = List.copyOf(chain);
    this.keys = keys;
  }

  public static PemIdentity read(Path certificateFile, Path keyFile) throws DocumentException {
    List<X509Certificate> chain = readChain(certificateFile);
    X509Certificate own = chain.getFirst();
    PrivateKey key = readKey(keyFile, own.getPublicKey(), certificateFile);
    Instant expiry = own.getNotAfter().toInstant();
    if (expiry.isBefore(Instant.now())) {
      LOG.warn("The certificate in {} expired at {}", certificateFile, expiry);
    }
    try {
      char[] noPassword = {};
      KeyStore store = KeyStore.getInstance("PKCS12");
      store.load(null, noPassword);
      store.setKeyEntry("server", key, noPassword, chain.toArray(X509Certificate[]::new));
      KeyManagerFactory keys = KeyManagerFactory.getInstance("SunX509");
      keys.init(store, noPassword);
      return new PemIdentity(key, chain, keys);
    } catch (GeneralSecurityException | IOException e) {
      throw fault(
          certificateFile, "each certificate must be followed by its issuer: " + e.getMessage());
    }
  }

  public PrivateKey key() {
    return key;
  }

  /** The holder's certificate, and then its issuers. */
  public List<X509Certificate> chain() {
    return chain;
  }

  public KeyManagerFactory keys() {
    return keys;
  }

  /** The JDK's TLS, with this identity. */
  public SSLContext context() {
    try {
      SSLContext context = SSLContext.getInstance("TLS");
      context.init(keys.getKeyManagers(), null, null);
      return context;
    } catch (GeneralSecurityException e) {
      throw new IllegalStateException(e);
    }
  }

  /** Every certificate in a file, of which there is at least one. */
  public static List<X509Certificate> readChain(Path file) throws DocumentException {
    List<X509Certificate> chain = new ArrayList<>();
    for (Block block : blocks(file, "CERTIFICATE")) {
      try {
        chain.add(
            (X509Certificate)
                CertificateFactory.getInstance("X.509")
                    .generateCertificate(new ByteArrayInputStream(block.decode())));
      } catch (CertificateException | IllegalArgumentException e) {
        throw fault(file, "certificate " + (chain.size() + 1) + " in the file is damaged");
      }
    }
    return chain;
  }

  private static PrivateKey readKey(Path file, PublicKey certified, Path certificateFile)
      throws DocumentException {
    Block block = blocks(file, "PRIVATE KEY").getFirst();
    if (block.label().startsWith("ENCRYPTED") || block.body().contains("Proc-Type:")) {
      throw fault(file, "the key has a passphrase; remove it with: openssl pkey -in KEY -out NEW");
    }
    String algorithm =
        switch (certified.getAlgorithm()) {
          case "RSA" -> "SHA256withRSA";
          case "EC" -> "SHA256withECDSA";
          case "EdDSA", "Ed25519", "Ed448" -> "EdDSA";
          default -> throw fault(certificateFile, "the certificate must be RSA, ECDSA or EdDSA");
        };
    String mismatch =
        "the key is damaged, or is not for the first certificate in " + certificateFile;
    try {
      byte[] pkcs8 =
          block.label().equals("PRIVATE KEY") ? block.decode() : wrap(block.decode(), certified);
      PrivateKey key =
          KeyFactory.getInstance(certified.getAlgorithm())
              .generatePrivate(new PKCS8EncodedKeySpec(pkcs8));
      if (!signsFor(key, certified, algorithm)) {
        throw new SignatureException();
      }
      return key;
    } catch (GeneralSecurityException | IllegalArgumentException e) {
      throw fault(file, mismatch);
    }
  }

  private static boolean signsFor(PrivateKey key, PublicKey certified, String algorithm)
      throws GeneralSecurityException {
    byte[] text = "Throng".getBytes(US_ASCII);
    Signature signature = Signature.getInstance(algorithm);
    signature.initSign(key);
    signature.update(text);
    byte[] signed = signature.sign();
    signature.initVerify(certified);
    signature.update(text);
    return signature.verify(signed);
  }

  /**
   * The JDK reads only PKCS #8, which is an older key behind the name of its algorithm. That name
   * is the first element of the certificate's public key, and is short enough for a one-byte
   * length.
   */
  private static byte[] wrap(byte[] bareKey, PublicKey certified) {
    byte[] info = certified.getEncoded();
    int start = 2 + (info[1] < 0 ? info[1] & 0x7F : 0);
    byte[] algorithm = Arrays.copyOfRange(info, start, start + 2 + info[start + 1]);
    return der(DER_SEQUENCE, DER_VERSION_ZERO, algorithm, der(DER_OCTET_STRING, bareKey));
  }

  private static byte[] der(int tag, byte[]... parts) {
    int length = Arrays.stream(parts).mapToInt(part -> part.length).sum();
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    out.write(tag);
    if (length > 0xFF) {
      out.write(0x82);
      out.write(length >> 8);
    } else if (length > 0x7F) {
      out.write(0x81);
    }
    out.write(length);
    Arrays.stream(parts).forEach(out::writeBytes);
    return out.toByteArray();
  }

  private static List<Block> blocks(Path file, String kind) throws DocumentException {
    String text = TextFile.read(file);
    // A chain that lost its last issuer would load, and then fail on some clients only.
    if (text.split("-----BEGIN ", -1).length > text.split("-----END ", -1).length) {
      throw fault(file, "a block has no END line; the file may have been cut short");
    }
    List<Block> blocks =
        BLOCK
            .matcher(text)
            .results()
            .map(match -> new Block(match.group(1), match.group(2)))
            .filter(block -> block.label().endsWith(kind))
            .toList();
    if (blocks.isEmpty()) {
      throw fault(file, "expected PEM text with a \"BEGIN " + kind + "\" block");
    }
    return blocks;
  }

  private static DocumentException fault(Path file, String message) {
    return new DocumentException(new Place.InFile(file, 0), message);
  }
}
