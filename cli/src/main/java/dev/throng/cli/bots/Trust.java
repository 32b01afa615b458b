package dev.throng.cli.bots;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.netty.handler.ssl.OpenSsl;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.cert.Certificate;
import java.security.cert.CertificateException;
import java.security.cert.CertificateFactory;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.net.ssl.SSLContext;
import javax.net.ssl.TrustManagerFactory;

/** TLS for a server whose certificate no public authority has signed. */
public final class Trust {
  /** The file may hold other things too, such as the key. */
  private static final Pattern CERTIFICATE =
      Pattern.compile("-----BEGIN CERTIFICATE-----[^-]*-----END CERTIFICATE-----");

  private Trust() {}

  /** A context that trusts the certificates in a PEM file, and no others. */
  public static SSLContext only(Path pem) throws IOException {
    return context(managers(pem));
  }

  /**
   * The same for thousands of bots on one core, on BoringSSL where that loads. It cannot verify a
   * server whose key is EdDSA or P-521.
   */
  public static SSLContext forCrowd(Path pem) throws IOException {
    TrustManagerFactory managers = managers(pem);
    SSLContext plain = context(managers);
    return OpenSsl.isAvailable() ? NativeClientTls.of(managers, plain) : plain;
  }

  private static SSLContext context(TrustManagerFactory managers) {
    try {
      SSLContext context = SSLContext.getInstance("TLS");
      context.init(null, managers.getTrustManagers(), null);
      return context;
    } catch (GeneralSecurityException e) {
      throw new IllegalStateException("this JDK has no TLS", e);
    }
  }

  private static TrustManagerFactory managers(Path pem) throws IOException {
    Matcher blocks = CERTIFICATE.matcher(Files.readString(pem, ISO_8859_1));
    try {
      KeyStore trusted = KeyStore.getInstance(KeyStore.getDefaultType());
      trusted.load(null, null);
      while (blocks.find()) {
        var in = new ByteArrayInputStream(blocks.group().getBytes(ISO_8859_1));
        Certificate each = CertificateFactory.getInstance("X.509").generateCertificate(in);
        trusted.setCertificateEntry("trusted-" + trusted.size(), each);
      }
      if (trusted.size() == 0) {
        throw new CertificateException();
      }
      var managers = TrustManagerFactory.getInstance(TrustManagerFactory.getDefaultAlgorithm());
      managers.init(trusted);
      return managers;
    } catch (GeneralSecurityException e) {
      throw new IOException(pem + " holds no certificate in PEM", e);
    }
  }
}
