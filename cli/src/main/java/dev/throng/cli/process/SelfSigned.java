package dev.throng.cli.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;

/** A throwaway TLS identity, as two PEM files. */
public record SelfSigned(Path certificate, Path key) {
  private static final String PASSWORD = "throwaway";

  /** Makes one for an IP address with the JDK's keytool, since the JDK has no API for it. */
  public static SelfSigned create(Path folder, String address)
      throws IOException, InterruptedException {
    Path store = folder.resolve("identity.p12");
    List<String> command = new ArrayList<>(List.of(Jvm.tool("keytool").toString(), "-genkeypair"));
    command.addAll(List.of("-keyalg", "EC", "-groupname", "secp256r1", "-alias", "server"));
    command.addAll(List.of("-dname", "CN=throng", "-ext", "san=ip:" + address, "-validity", "2"));
    command.addAll(List.of("-keystore", store.toString(), "-storepass", PASSWORD));
    Process keytool = new ProcessBuilder(command).redirectErrorStream(true).start();
    String output = new String(keytool.getInputStream().readAllBytes(), UTF_8);
    if (keytool.waitFor() != 0) {
      throw new IOException("keytool made no certificate: " + output.strip());
    }
    try {
      KeyStore keys = KeyStore.getInstance(store.toFile(), PASSWORD.toCharArray());
      byte[] certificate = keys.getCertificate("server").getEncoded();
      byte[] key = keys.getKey("server", PASSWORD.toCharArray()).getEncoded();
      return new SelfSigned(
          Files.writeString(folder.resolve("certificate.pem"), pem("CERTIFICATE", certificate)),
          Files.writeString(folder.resolve("key.pem"), pem("PRIVATE KEY", key)));
    } catch (GeneralSecurityException e) {
      throw new IOException("keytool's output cannot be read: " + e.getMessage(), e);
    }
  }

  private static String pem(String label, byte[] der) {
    String body = Base64.getMimeEncoder(64, new byte[] {'\n'}).encodeToString(der);
    return "-----BEGIN " + label + "-----\n" + body + "\n-----END " + label + "-----\n";
  }
}
