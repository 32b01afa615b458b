package dev.throng.content.document;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_32BE;
import static java.nio.charset.StandardCharsets.UTF_32LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.Charset;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** Reads a small text file however an editor saved it. */
public final class TextFile {
  public static final int MAX_BYTES = 1 << 20;

  /** What stands in the text for bytes that are not Unicode. */
  static final char UNDECODABLE = 0xFFFD;

  private static final char BYTE_ORDER_MARK = 0xFEFF;

  private TextFile() {}

  /** The text of a UTF-8, UTF-16 or UTF-32 file, with no byte order mark and with LF line ends. */
  public static String read(Path file) throws DocumentException {
    byte[] bytes = bytes(file);
    String text = new String(bytes, charset(bytes));
    int start = 0;
    while (start < text.length() && text.charAt(start) == BYTE_ORDER_MARK) {
      start++;
    }
    return text.substring(start).replace("\r\n", "\n").replace('\r', '\n');
  }

  /** Decodes a stream of any length in the same way, but leaves its line ends alone. */
  public static Reader reader(InputStream stream) throws IOException {
    InputStream in = new BufferedInputStream(stream);
    in.mark(4);
    Charset charset = charset(in.readNBytes(4));
    in.reset();
    Reader text = new BufferedReader(new InputStreamReader(in, charset));
    do {
      text.mark(1);
    } while (text.read() == BYTE_ORDER_MARK);
    text.reset();
    return text;
  }

  private static byte[] bytes(Path file) throws DocumentException {
    Place place = new Place.InFile(file, 0);
    if (Files.isDirectory(file)) {
      throw new DocumentException(place, "this is a folder, not a file");
    }
    try (InputStream in = Files.newInputStream(file)) {
      byte[] bytes = in.readNBytes(MAX_BYTES + 1);
      if (bytes.length > MAX_BYTES) {
        throw new DocumentException(place, "the file is larger than the limit of 1 MiB");
      }
      return bytes;
    } catch (NoSuchFileException e) {
      throw new DocumentException(place, "there is no such file");
    } catch (AccessDeniedException e) {
      throw new DocumentException(place, "this user may not read the file");
    } catch (IOException e) {
      throw new DocumentException(place, "the file cannot be read: " + e.getMessage());
    }
  }

  // A document starts with a byte order mark or an ASCII character, whose zero bytes tell as much.
  private static Charset charset(byte[] bytes) {
    if (bytes.length < 2) {
      return UTF_8;
    }
    if (bytes[0] == 0 && bytes[1] == 0) {
      return UTF_32BE;
    }
    if (bytes[0] == 0 || (bytes[0] == (byte) 0xFE && bytes[1] == (byte) 0xFF)) {
      return UTF_16BE;
    }
    if (bytes[1] == 0 || (bytes[0] == (byte) 0xFF && bytes[1] == (byte) 0xFE)) {
      return bytes.length >= 4 && bytes[2] == 0 && bytes[3] == 0 ? UTF_32LE : UTF_16LE;
    }
    return UTF_8;
  }
}
