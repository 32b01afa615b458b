package dev.throng.server.http;

import io.javalin.http.Context;
import io.javalin.http.Handler;
import io.javalin.http.HandlerType;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** A method, a path and what answers them. */
public record Route(HandlerType method, String path, Handler handler) {
  /** The answer of a route that has nothing else to say. */
  public static final Map<String, Boolean> SUCCESS = Map.of("success", true);

  private static final String BEARER = "Bearer ";

  /** A route that answers 200 with the result as JSON. */
  public static Route json(HandlerType method, String path, Function<Context, Object> answer) {
    return new Route(method, path, request -> request.json(answer.apply(request)));
  }

  public static Optional<String> bearerToken(Context request) {
    return Optional.ofNullable(request.header("Authorization"))
        .filter(header -> header.regionMatches(true, 0, BEARER, 0, BEARER.length()))
        .map(header -> header.substring(BEARER.length()).strip());
  }
}
