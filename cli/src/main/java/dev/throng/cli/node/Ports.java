package dev.throng.cli.node;

import dev.throng.server.settings.Settings;
import java.io.IOException;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The ports that a node listens on. */
final class Ports {
  /**
   * One of them.
   *
   * @param key its setting
   */
  record Port(String key, InetAddress address, int number, boolean udp) {}

  private Ports() {}

  static List<Port> of(Settings settings) {
    Port http = new Port("api.port", settings.bindAddress(), settings.api().port(), false);
    Port ops = new Port("ops.port", settings.ops().bindAddress(), settings.ops().port(), false);
    Port game =
        new Port(
            "game.port", settings.bindAddress(), settings.game().port(), settings.game().udp());
    Port admin =
        new Port("admin.port", InetAddress.getLoopbackAddress(), settings.admin().port(), false);
    boolean api = settings.runs(Settings.Role.API);
    if (!settings.runs(Settings.Role.ZONE)) {
      return api ? List.of(http, admin, ops) : List.of(http, ops);
    }
    return api || settings.runs(Settings.Role.FILES)
        ? List.of(http, game, admin, ops)
        : List.of(game, admin, ops);
  }

  /** Tries each port, so that one that is taken is reported before anything slow has started. */
  static void checkFree(Settings settings) throws IOException {
    checkFree(of(settings));
  }

  static void checkFree(List<Port> ports) throws IOException {
    checkDistinct(ports);
    for (Port port : ports) {
      InetSocketAddress address = new InetSocketAddress(port.address(), port.number());
      try (ServerSocket probe = new ServerSocket()) {
        probe.bind(address);
      } catch (IOException e) {
        throw refusal("port", port, e);
      }
      if (port.udp()) {
        try {
          new DatagramSocket(address).close();
        } catch (IOException e) {
          throw refusal("UDP port", port, e);
        }
      }
    }
  }

  private static void checkDistinct(List<Port> ports) throws IOException {
    Map<Integer, String> keysByNumber = new HashMap<>();
    for (Port port : ports) {
      String earlier = keysByNumber.put(port.number(), port.key());
      if (earlier != null && port.number() != 0) {
        throw new IOException(
            "%s and %s are both %s".formatted(earlier, port.key(), port.number()));
      }
    }
  }

  private static IOException refusal(String kind, Port port, IOException cause) {
    String what =
        "%s %s (%s) on %s"
            .formatted(kind, port.number(), port.key(), port.address().getHostAddress());
    return new IOException(
        String.valueOf(cause.getMessage()).contains("in use")
            ? what + " is in use; stop the program that has it, or pass --port-offset N"
            : "cannot open " + what + ": " + cause.getMessage(),
        cause);
  }
}
