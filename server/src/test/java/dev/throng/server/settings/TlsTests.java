package dev.throng.server.settings;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.throng.content.document.DocumentException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.KeyStore;
import java.security.cert.CertificateFactory;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import javax.net.ssl.SSLContext;
import javax.net.ssl.TrustManagerFactory;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Loads what OpenSSL writes, and proves each identity with a handshake. */
class TlsTests {
  private static final String MAKE_FILES =
      """
      set -e
      openssl genpkey -algorithm RSA -pkeyopt rsa_keygen_bits:2048 -out rsa.key
      openssl genpkey -algorithm ED25519 -out ed.key
      openssl ecparam -genkey -name prime256v1 -out p256.key
      for name in p384 root issuer; do openssl ecparam -genkey -name secp384r1 -out $name.key; done
      for name in rsa ed p256 p384 root; do
        openssl req -x509 -key $name.key -subj /CN=$name -out $name.crt
      done
      openssl pkey -in rsa.key -traditional -out rsa-pkcs1.key
      openssl pkey -in p256.key -out p256-pkcs8.key
      openssl pkey -in rsa.key -aes128 -passout pass:secret -out locked.key
      openssl pkey -in rsa.key -traditional -aes128 -passout pass:secret -out locked-pkcs1.key
      openssl x509 -in rsa.crt -outform DER -out rsa.der
      openssl x509 -in rsa.crt -text | cat - rsa.key > both.pem
      openssl req -x509 -key issuer.key -subj /CN=issuer -CA root.crt -CAkey root.key -out issuer.crt
      openssl req -x509 -key p256.key -subj /CN=leaf -CA issuer.crt -CAkey issuer.key -out leaf.crt
      cat leaf.crt issuer.crt > chain.crt
      cat issuer.crt leaf.crt > backwards.crt
      cat leaf.crt rsa.crt > unrelated.crt
      sed 3d rsa.crt > damaged.crt
      { cat leaf.crt; head -n 4 issuer.crt; } > cut.crt
      """;

  @TempDir static Path files;

  @BeforeAll
  static void makeFiles() throws Exception {
    Process shell =
        new ProcessBuilder("sh", "-c", MAKE_FILES)
            .directory(files.toFile())
            .redirectErrorStream(true)
            .start();
    String output = new String(shell.getInputStream().readAllBytes(), UTF_8);
    assertThat(shell.waitFor()).as(output).isZero();
  }

  @ParameterizedTest
  @CsvSource({
    "rsa.crt, rsa.key, rsa.crt",
    "rsa.crt, rsa-pkcs1.key, rsa.crt",
    "p256.crt, p256.key, p256.crt",
    "p256.crt, p256-pkcs8.key, p256.crt",
    "p384.crt, p384.key, p384.crt",
    "ed.crt, ed.key, ed.crt",
    "both.pem, both.pem, rsa.crt",
    "chain.crt, p256.key, root.crt"
  })
  void clientsAcceptTheIdentity(String certificate, String key, String trusted) throws Exception {
    assertThat(byteSentThrough(load(certificate, key), trusted)).isEqualTo(42);
  }

  @Test
  void filesSavedOnWindowsReadTheSame() throws Exception {
    String text = Files.readString(files.resolve("both.pem")).replace("\n", " \r\n");
    Files.writeString(files.resolve("windows.pem"), text, UTF_16);

    assertThat(byteSentThrough(load("windows.pem", "windows.pem"), "rsa.crt")).isEqualTo(42);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          rsa.crt       | p256.key         | p256.key: the key is damaged, or is not for the first
          root.crt      | p384.key         | p384.key: the key is damaged, or is not for the first
          backwards.crt | p256.key         | p256.key: the key is damaged, or is not for the first
          unrelated.crt | p256.key         | unrelated.crt: each certificate must be followed by
          rsa.crt       | locked.key       | locked.key: the key has a passphrase
          rsa.crt       | locked-pkcs1.key | locked-pkcs1.key: the key has a passphrase
          rsa.key       | rsa.crt          | rsa.key: expected PEM text with a "BEGIN CERTIFICATE"
          rsa.der       | rsa.key          | rsa.der: expected PEM text
          damaged.crt   | rsa.key          | damaged.crt: certificate 1 in the file is damaged
          cut.crt       | p256.key         | cut.crt: a block has no END line
          rsa.crt       | absent.key       | absent.key: there is no such file
          """)
  void unusableFileIsNamedWithTheCause(String certificate, String key, String message) {
    assertThatThrownBy(() -> load(certificate, key))
        .isInstanceOf(DocumentException.class)
        .hasMessageContaining(message);
  }

  private static SSLContext load(String certificate, String key) throws DocumentException {
    return new TlsSettings(files.resolve(certificate), files.resolve(key))
        .load()
        .orElseThrow()
        .context();
  }

  private static int byteSentThrough(SSLContext identity, String trusted) throws Exception {
    InetAddress loopback = InetAddress.getLoopbackAddress();
    try (var thread = Executors.newSingleThreadExecutor();
        ServerSocket server = identity.getServerSocketFactory().createServerSocket(0, 1, loopback);
        Socket client =
            trusting(trusted).getSocketFactory().createSocket(loopback, server.getLocalPort())) {
      Future<Integer> received =
          thread.submit(
              () -> {
                try (Socket accepted = server.accept()) {
                  return accepted.getInputStream().read();
                }
              });
      client.getOutputStream().write(42);
      return received.get();
    }
  }

  private static SSLContext trusting(String certificate) throws Exception {
    KeyStore store = KeyStore.getInstance("PKCS12");
    store.load(null, null);
    try (InputStream in = Files.newInputStream(files.resolve(certificate))) {
      store.setCertificateEntry(
          "root", CertificateFactory.getInstance("X.509").generateCertificate(in));
    }
    TrustManagerFactory trust = TrustManagerFactory.getInstance("PKIX");
    trust.init(store);
    SSLContext context = SSLContext.getInstance("TLS");
    context.init(null, trust.getTrustManagers(), null);
    return context;
  }
}
