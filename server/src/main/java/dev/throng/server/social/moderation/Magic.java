package dev.throng.server.social.moderation;

import dev.throng.engine.map.Destination;
import dev.throng.engine.rules.Currency;
import dev.throng.engine.rules.Goods;
import dev.throng.engine.staff.Power;
import dev.throng.protocol.message.Verdict;
import dev.throng.protocol.movement.Position;
import dev.throng.server.social.Answer;
import dev.throng.server.social.Berth;
import dev.throng.server.social.Checked;
import dev.throng.server.social.Guest;
import dev.throng.server.social.Society;
import dev.throng.server.store.social.moderation.Labels;
import dev.throng.server.store.social.moderation.ModerationStore;
import dev.throng.server.store.social.moderation.Order;
import dev.throng.server.store.social.moderation.Report;
import dev.throng.server.store.social.moderation.Sanction;
import dev.throng.server.store.social.moderation.Subject;
import dev.throng.server.store.social.moderation.Warrants.Warrant;
import dev.throng.server.store.social.moderation.Window;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The commands that act on the world. Each is in the log before it is done. */
final class Magic {
  static final long MOST_ITEMS = 1_000;
  static final long MOST_MONEY = 1_000_000;

  private enum Switch {
    ON,
    OFF
  }

  private final Society society;
  private final ModerationStore store;
  private final Hands hands;
  private final Cloaks cloaks;

  Magic(Society society, ModerationStore store, Hands hands, Cloaks cloaks) {
    this.society = society;
    this.store = store;
    this.hands = hands;
    this.cloaks = cloaks;
  }

  CompletableFuture<Answer> find(Call call) {
    record Profile(Subject subject, List<Sanction> sanctions) {}
    Order order = call.order(call.character(), "", "");
    Function<Subject, Checked<Profile>> profile =
        subject ->
            new Checked.Passed<>(
                new Profile(
                    subject,
                    store
                        .sanctions()
                        .list(subject.accountId(), null, call.at(), Window.newest(2))
                        .rows()));
    return society
        .aside(() -> store.warrants().allow(order).and(profile))
        .thenCompose(
            found ->
                found.then(
                    it ->
                        hands
                            .locate(it.subject().characterId())
                            .thenApply(fix -> describe(it.subject(), fix, it.sanctions()))));
  }

  CompletableFuture<Answer> teleport(Call call) {
    return Places.read(call.words(), society.means().game().get(), call.guest().zone)
        .then(
            place ->
                under(
                    call.order(call.self(), place.label(), ""),
                    warrant -> go(call.guest(), warrant, place.to())));
  }

  CompletableFuture<Answer> goTo(Call call) {
    return under(
        call.order(call.character(), "", ""),
        warrant ->
            hands
                .locate(warrant.subject().characterId())
                .thenCompose(fix -> goTo(call.guest(), warrant, fix.orElse(null))));
  }

  CompletableFuture<Answer> summon(Call call) {
    Guest gm = call.guest();
    Position here = gm.berth.figure().map(Berth.Figure::position).orElse(null);
    if (here == null) {
      return Hands.between().now();
    }
    return under(
        call.order(call.character(), gm.zone + " " + Report.Point.of(here), ""),
        warrant ->
            saying(
                warrant.subject().name() + " has been summoned.",
                hands.summon(warrant, Places.spot(gm.zone, here))));
  }

  CompletableFuture<Answer> give(Call call) {
    return goods(call.word(1))
        .then(goods -> count(goods, call.word(2)).then(count -> give(call, goods, count)));
  }

  CompletableFuture<Answer> hide(Call call) {
    String word = call.words().isEmpty() ? "on" : call.word(0);
    return Typed.oneOf("word", word, List.of(Switch.values()))
        .then(
            state ->
                under(
                    call.order(call.self(), Labels.of(state), ""),
                    warrant -> hide(call.guest(), warrant, state == Switch.ON)));
  }

  private CompletableFuture<Answer> hide(Guest gm, Warrant warrant, boolean hidden) {
    return saying(
            hidden ? "You are hidden until /hide off." : "You can be seen.",
            hands.use(gm, warrant.entry(), new Power.Hide(hidden)))
        .thenCompose(
            answer -> gm.hasLeft() ? answer.now() : cloaks.review(gm).thenApply(_ -> answer));
  }

  private CompletableFuture<Answer> give(Call call, Goods goods, long count) {
    Function<Warrant, CompletableFuture<Answer>> deed =
        warrant ->
            saying(
                "%s has been given %s %s.".formatted(warrant.subject().name(), count, goods.name()),
                hands.give(warrant, goods.id(), count));
    return Typed.remark("reason", call.word(3))
        .then(why -> under(call.order(call.character(), count + " " + goods.id(), why), deed));
  }

  private CompletableFuture<Answer> goTo(Guest gm, Warrant warrant, Hands.@Nullable Fix fix) {
    if (fix == null || fix.position() == null) {
      Answer refusal = fix == null ? Hands.absent(warrant.subject().name()) : Hands.between();
      return hands.conclude(warrant.entry(), refusal);
    }
    return go(gm, warrant, Places.spot(fix.zone(), fix.position()));
  }

  private CompletableFuture<Answer> go(Guest gm, Warrant warrant, Destination to) {
    boolean stays =
        to instanceof Destination.ToSpot spot && spot.equals(Places.spot(gm.zone, spot.position()));
    return stays
        ? hands.use(gm, warrant.entry(), new Power.Send(warrant.entry(), to))
        : hands.seeOff(gm, warrant.entry(), to);
  }

  private CompletableFuture<Answer> under(
      Order order, Function<Warrant, CompletableFuture<Answer>> deed) {
    return society.aside(() -> store.warrants().issue(order)).thenCompose(it -> it.then(deed));
  }

  /** By its id or its name, in any letter case. */
  private Checked<Goods> goods(String typed) {
    List<String> ids = society.rules().goodsIds();
    List<Goods> all =
        ids.stream().map(id -> Objects.requireNonNull(society.rules().goods(id))).toList();
    List<Goods> byId = all.stream().filter(it -> it.id().equalsIgnoreCase(typed)).toList();
    List<Goods> found =
        byId.isEmpty()
            ? all.stream().filter(it -> it.name().equalsIgnoreCase(typed)).toList()
            : byId;
    return switch (found.size()) {
      case 0 -> Places.unknown("item or currency", typed, ids);
      case 1 -> new Checked.Passed<>(found.getFirst());
      default ->
          Checked.failed(
              Verdict.INVALID,
              "Several have that name, so give an id, such as " + found.getFirst().id() + ".");
    };
  }

  private static Checked<Long> count(Goods goods, String typed) {
    long most = goods instanceof Currency ? MOST_MONEY : MOST_ITEMS;
    long count = typed.isEmpty() ? 1 : typed.matches("[0-9]{1,9}") ? Long.parseLong(typed) : 0;
    return count >= 1 && count <= most
        ? new Checked.Passed<>(count)
        : Checked.failed(Verdict.INVALID, "The count is from 1 to " + most + ".");
  }

  private static CompletableFuture<Answer> saying(String success, CompletableFuture<Answer> deed) {
    return deed.thenApply(
        answer -> answer.isRefusal() ? answer : new Answer(Verdict.ACCEPTED, success));
  }

  private static Answer describe(
      Subject subject, Optional<Hands.Fix> fix, List<Sanction> sanctions) {
    var text = new StringBuilder(subject.name() + " (id:" + subject.accountId() + ") is ");
    text.append(fix.map(it -> "in " + it.zone()).orElse("not in the world"));
    fix.map(Hands.Fix::position).ifPresent(at -> text.append(" at ").append(Report.Point.of(at)));
    sanctions.forEach(sanction -> text.append(", and is ").append(sanction.state()));
    return new Answer(Verdict.ACCEPTED, text + ".");
  }
}
