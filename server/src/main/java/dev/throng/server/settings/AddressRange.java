package dev.throng.server.settings;

import java.net.InetAddress;
import java.util.Optional;

/** The addresses that share their first bits with one. */
public record AddressRange(InetAddress base, int bits) {
  /** Reads an address, or a range such as {@code 10.0.0.0/8}. */
  static Optional<AddressRange> parse(String text) {
    String[] parts = text.split("/", 2);
    if (parts.length == 2 && !parts[1].matches("\\d{1,3}")) {
      return Optional.empty();
    }
    return Addresses.parse(parts[0])
        .map(
            base ->
                new AddressRange(
                    base, parts.length == 2 ? Integer.parseInt(parts[1]) : widthOf(base)))
        .filter(range -> range.bits <= widthOf(range.base));
  }

  public boolean contains(InetAddress address) {
    byte[] ours = base.getAddress();
    byte[] theirs = address.getAddress();
    if (ours.length != theirs.length) {
      return false;
    }
    for (int bit = 0; bit < bits; bit++) {
      if (((ours[bit / 8] ^ theirs[bit / 8]) & (0x80 >> (bit % 8))) != 0) {
        return false;
      }
    }
    return true;
  }

  private static int widthOf(InetAddress address) {
    return address.getAddress().length * Byte.SIZE;
  }
}
