package dev.throng.server.settings;

import dev.throng.content.document.DocumentException;
import dev.throng.engine.schema.Checks;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * TLS for the account API and the game port. Both files are PEM, and may be the same file.
 *
 * @param certificate the server's certificate, followed by its issuers
 */
public record TlsSettings(@Nullable Path certificate, @Nullable Path key) {
  public static final TlsSettings DEFAULT = new TlsSettings(null, null);

  public TlsSettings {
    new Checks()
        .that("certificate", certificate == null || key != null, "needs tls.key too")
        .that("key", key == null || certificate != null, "needs tls.certificate too")
        .done();
  }

  public boolean isOn() {
    return certificate != null;
  }

  /** Reads both files; empty if TLS is off. */
  public Optional<PemIdentity> load() throws DocumentException {
    return certificate == null || key == null
        ? Optional.empty()
        : Optional.of(PemIdentity.read(certificate, key));
  }
}
