package dev.throng.server.cluster;

import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.throng.server.game.Reload;
import dev.throng.server.game.Reloader.Preview;
import dev.throng.server.peers.Peers.Call;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Reloads the game on every node, or on none if that can be foreseen.
 *
 * <pre>
 * all read their folders, and must agree -> one zone node tries it, scripts and all -> the rest follow
 * </pre>
 */
public final class Rollout {
  private static final Logger LOG = LoggerFactory.getLogger(Rollout.class);

  /** A node's own reloader. */
  public record Local(
      Supplier<CompletableFuture<Preview>> preview, Supplier<CompletableFuture<Reload>> reload) {}

  /** A {@link Reload} as it travels. It is applied unless there are obstacles. */
  record Report(List<String> restartedRealms, List<String> obstacles) {
    static Report of(Reload outcome) {
      return switch (outcome) {
        case Reload.Applied(List<String> restarted) -> new Report(restarted, List.of());
        case Reload.Broken(List<String> faults) -> new Report(List.of(), faults);
        case Reload.NeedsRestart(List<String> changes) -> new Report(List.of(), changes);
        case Reload.Uneven(List<String> reasons, _) -> new Report(List.of(), reasons);
      };
    }
  }

  /** A node's answer; null if it gave none. */
  private record Heard<A>(Member member, @Nullable A answer) {
    String named(String text) {
      return member.card().name() + ": " + text;
    }
  }

  private static final Call<Boolean, Preview> PREVIEW =
      new Call<>("preview", Boolean.class, Preview.class);
  private static final Call<Boolean, Report> RELOAD =
      new Call<>("reload", Boolean.class, Report.class);
  private static final String SILENT = "it does not answer";

  private final Means means;
  private final Roll roll;
  private final Local local;
  private final Duration patience;

  /** Answers other nodes from now on. Each node has the patience for each step. */
  public Rollout(Means means, Roll roll, Local local, Duration patience) {
    this.means = means;
    this.roll = roll;
    this.local = local;
    this.patience = patience;
    means.peers().answer(PREVIEW, _ -> local.preview().get());
    means.peers().answer(RELOAD, _ -> local.reload().get().thenApply(Report::of));
  }

  public CompletableFuture<Reload> reload() {
    return CompletableFuture.supplyAsync(this::members, means.work())
        .thenCompose(
            members ->
                members.size() <= 1
                    ? local.reload().get()
                    : ask(members, PREVIEW).thenCompose(this::judge));
  }

  /** Those with the zone role first. In an outage, as they last were. */
  private List<Member> members() {
    try {
      roll.refresh();
    } catch (RuntimeException e) {
      LOG.debug("A reload goes ahead without the database", e);
    }
    return roll.survey().members().stream()
        .sorted(Comparator.comparing(member -> member.card().address() == null))
        .toList();
  }

  private CompletableFuture<Reload> judge(List<Heard<Preview>> previews) {
    List<String> silent =
        previews.stream()
            .filter(heard -> heard.answer() == null)
            .map(heard -> heard.named(SILENT))
            .toList();
    List<String> faults = gather(previews, Preview::faults);
    List<String> changes = gather(previews, Preview::changes);
    if (!faults.isEmpty()) {
      return completedFuture(new Reload.Broken(faults));
    } else if (!silent.isEmpty()) {
      return completedFuture(new Reload.Uneven(silent, false));
    } else if (previews.stream()
            .map(Heard::answer)
            .filter(Objects::nonNull)
            .map(Preview::version)
            .distinct()
            .count()
        > 1) {
      return completedFuture(
          new Reload.Uneven(
              gather(previews, preview -> List.of("its folder has version " + preview.version())),
              false));
    } else if (!changes.isEmpty()) {
      return completedFuture(new Reload.NeedsRestart(changes));
    }
    List<Member> members = previews.stream().map(Heard::member).toList();
    return ask(members.subList(0, 1), RELOAD)
        .thenCompose(first -> follow(first.getFirst(), members.subList(1, members.size())));
  }

  private CompletableFuture<Reload> follow(Heard<Report> first, List<Member> rest) {
    Report tried = first.answer();
    if (tried == null) {
      return completedFuture(
          new Reload.Uneven(List.of(first.named("it has not said how its reload went")), false));
    } else if (!tried.obstacles().isEmpty()) {
      return completedFuture(new Reload.Broken(tried.obstacles()));
    }
    return ask(rest, RELOAD)
        .thenApply(
            reports -> {
              List<String> behind = new ArrayList<>(gather(reports, Report::obstacles));
              Set<String> restarted = new TreeSet<>(tried.restartedRealms());
              for (Heard<Report> heard : reports) {
                Optional.ofNullable(heard.answer())
                    .ifPresentOrElse(
                        report -> restarted.addAll(report.restartedRealms()),
                        () -> behind.add(heard.named(SILENT)));
              }
              return behind.isEmpty()
                  ? new Reload.Applied(List.copyOf(restarted))
                  : new Reload.Uneven(behind, true);
            });
  }

  private <A> CompletableFuture<List<Heard<A>>> ask(List<Member> members, Call<Boolean, A> call) {
    List<CompletableFuture<Heard<A>>> asked =
        members.stream()
            .map(
                member ->
                    member.lapsed()
                        ? completedFuture(new Heard<A>(member, null))
                        : means
                            .peers()
                            .ask(member.card().peer(), call, true, patience)
                            .handle((answer, _) -> new Heard<>(member, answer)))
            .toList();
    return CompletableFuture.allOf(asked.toArray(CompletableFuture[]::new))
        .thenApply(_ -> asked.stream().map(CompletableFuture::resultNow).toList());
  }

  /** Each line once, with the name of the first node to give it. */
  private static <A> List<String> gather(List<Heard<A>> all, Function<A, List<String>> lines) {
    Map<String, String> named = new LinkedHashMap<>();
    for (Heard<A> heard : all) {
      Optional.ofNullable(heard.answer())
          .map(lines)
          .ifPresent(given -> given.forEach(line -> named.putIfAbsent(line, heard.named(line))));
    }
    return List.copyOf(named.values());
  }
}
