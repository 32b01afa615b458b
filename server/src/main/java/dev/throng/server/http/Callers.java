package dev.throng.server.http;

import dev.throng.server.http.Refusal.Code;
import dev.throng.server.proxy.Proxies;
import dev.throng.server.settings.ProxySettings;
import io.javalin.http.Context;
import java.net.Inet6Address;
import java.net.InetAddress;
import java.util.Collections;
import java.util.HexFormat;
import java.util.List;

/** Finds whose address a request counts against. */
public final class Callers {
  private final Proxies proxies;

  public Callers(ProxySettings settings) {
    proxies = Proxies.ofApi(settings);
  }

  public String addressOf(Context request) {
    return addressOf(
        request.req().getRemoteAddr(),
        Collections.list(request.req().getHeaders(Proxies.FORWARDED_FOR)));
  }

  /**
   * An IPv6 caller is its /64, since it can use any address in that.
   *
   * @param forwardedFor each {@code X-Forwarded-For} header, in order
   */
  public String addressOf(String peer, List<String> forwardedFor) {
    InetAddress nearest =
        Proxies.parse(peer)
            .orElseThrow(
                () -> new Refusal(Code.BAD_REQUEST, "The PROXY header has no IP address."));
    InetAddress caller =
        proxies
            .clientOf(nearest, forwardedFor)
            .orElseThrow(() -> new Refusal(Code.BAD_REQUEST, Proxies.BAD_FORWARDED_FOR));
    return caller instanceof Inet6Address
        ? HexFormat.of().formatHex(caller.getAddress(), 0, 8)
        : caller.getHostAddress();
  }
}
