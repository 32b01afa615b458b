package dev.throng.server.admin;

import static io.javalin.http.HandlerType.POST;

import dev.throng.server.game.Reload;
import dev.throng.server.http.Refusal;
import dev.throng.server.http.Refusal.Code;
import dev.throng.server.http.Route;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;

/** Reloads the game, and answers once the outcome is known. */
final class ReloadRoute {
  record Reloaded(boolean success, List<String> restartedRealms) {}

  private final Supplier<CompletableFuture<Reload>> reloads;
  private final Duration patience;

  ReloadRoute(Supplier<CompletableFuture<Reload>> reloads, Duration patience) {
    this.reloads = reloads;
    this.patience = patience;
  }

  Route route() {
    return Route.json(POST, "/admin/reload", _ -> answer());
  }

  private Reloaded answer() {
    return switch (outcome()) {
      case Reload.Applied(List<String> restarted) -> new Reloaded(true, restarted);
      case Reload.Broken(List<String> faults) ->
          throw new Refusal(Code.BROKEN_GAME, String.join("\n", faults));
      case Reload.NeedsRestart(List<String> changes) ->
          throw new Refusal(Code.NEEDS_RESTART, String.join("\n", changes));
      case Reload.Uneven(List<String> reasons, boolean partly) ->
          throw new Refusal(
              Code.NOT_APPLIED,
              String.join("\n", reasons)
                  + (partly ? "\nthe other nodes run the new version" : "\nnothing was reloaded"));
    };
  }

  private Reload outcome() {
    try {
      return reloads.get().get(patience.toMillis(), TimeUnit.MILLISECONDS);
    } catch (ExecutionException e) {
      throw new Refusal(Code.INTERNAL, "A fault in the server stopped the reload. See its log.");
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw Refusal.unavailable("The game server");
    } catch (TimeoutException e) {
      throw new Refusal(
          Code.UNAVAILABLE,
          "The reload is still under way, as a zone is stuck or waits for the database. The log will"
              + " say how it ends.",
          Duration.ofSeconds(10));
    }
  }
}
