package dev.throng.content.scenario;

import static dev.throng.content.document.Fault.quote;
import static dev.throng.engine.goods.Slot.Place.BAG;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.throng.content.rehearsal.Performer;
import dev.throng.engine.goods.Letter;
import dev.throng.engine.schema.Units;
import dev.throng.protocol.message.Action;
import dev.throng.protocol.message.ActionResult;
import dev.throng.protocol.message.Drops;
import dev.throng.protocol.message.Envelope;
import dev.throng.protocol.message.Location;
import dev.throng.protocol.message.MailHandle;
import dev.throng.protocol.message.MailSend;
import dev.throng.protocol.message.PickUp;
import dev.throng.protocol.message.TradeCancel;
import dev.throng.protocol.message.TradeConfirm;
import dev.throng.protocol.message.TradeLock;
import dev.throng.protocol.message.TradeOffer;
import dev.throng.protocol.message.TradeRequest;
import dev.throng.protocol.message.Verdict;
import dev.throng.protocol.movement.Position;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** Has a player get goods from the ground, and pass them to others by trade and by mail. */
final class Exchanges {
  private static final String SUBJECT = "A parcel";
  private static final int SIGHT_LAG_TICKS = dev.throng.engine.loot.Drops.SIGHT_LAG_TICKS;

  private final Turn turn;
  private final Performer player;
  private final Belongings own;

  Exchanges(Turn turn) {
    this.turn = turn;
    player = turn.player;
    own = turn.cast.belongings(player);
  }

  void pickUp(String goods) {
    if (turn.cast.playerCount() > 1) {
      // Only its owner is told at once that a drop has fallen, or been taken.
      long seenTick = turn.rehearsal.world().now() + SIGHT_LAG_TICKS;
      turn.await(() -> turn.rehearsal.world().now() >= seenTick, "looking round");
    }
    boolean all = goods.equals(Step.ALL);
    List<Drops.Drop> wanted =
        own.drops().stream()
            .filter(drop -> all || drop.getGoods().getGoods().equals(goods))
            .toList();
    // A draw may be empty by chance, so only what is named has to be there.
    if (wanted.isEmpty() && (!all || turn.step.verdict() != null)) {
      throw new Failure("%s sees no %s on the ground".formatted(turn.name(), all ? "loot" : goods));
    }
    int rangeMm = Units.millimetres(turn.rules().economy().drops().range());
    for (Drops.Drop drop : wanted) {
      String what = drop.getGoods().getGoods();
      Location at = drop.getAt();
      turn.reach(() -> new Position(at.getX(), at.getY(), at.getZ()), rangeMm, what);
      if (turn.step.verdict() == null) {
        turn.await(
            () -> turn.rehearsal.world().now() >= drop.getFreeTick(),
            "waiting for %s that is reserved for another".formatted(what));
      }
      turn.act(Action.newBuilder().setPickUp(PickUp.newBuilder().setDrop(drop.getId())));
    }
  }

  /** Both sides do their parts. The verdict is that of the first action which is refused. */
  void trade(Map<String, Long> offered) {
    String name = requireNonNull(turn.step.with());
    Performer partner = turn.cast.player(name);
    if (!partner.zone().equals(player.zone())) {
      throw Cast.absent(name);
    }
    Action.Builder mine = offer(own, offered);
    Action.Builder theirs =
        offer(turn.cast.belongings(partner), requireNonNullElse(turn.step.inReturn(), Map.of()));
    turn.reach(
        () -> partner.actor().position(),
        Units.millimetres(turn.rules().economy().tradeRange()),
        partner.actor().name());
    List<Supplier<ActionResult>> moves =
        List.of(
            () -> player.act(request(partner)),
            () -> partner.act(request(player)),
            () -> player.act(mine),
            () -> partner.act(theirs),
            () -> lock(player),
            () -> lock(partner),
            () -> confirm(partner),
            () -> confirm(player));
    ActionResult result = ActionResult.getDefaultInstance();
    for (Supplier<ActionResult> move : moves) {
      result = move.get();
      if (result.getVerdict() != Verdict.ACCEPTED) {
        player.act(Action.newBuilder().setTradeCancel(TradeCancel.getDefaultInstance()));
        break;
      }
    }
    turn.judge(result);
  }

  void mail(Map<String, Long> goods) {
    MailSend.Builder letter =
        MailSend.newBuilder()
            .setTo(requireNonNull(turn.step.to()))
            .setSubject(SUBJECT)
            .addAllItems(own.items(goods, BAG))
            .addAllMoney(own.money(goods));
    turn.act(Action.newBuilder().setMailSend(letter.setNpc(postmaster())));
  }

  void takeMail(String words) {
    List<Letter> laden =
        own.letters().stream().filter(each -> !each.attachments().isEmpty()).toList();
    List<Letter> wanted =
        laden.stream()
            .filter(each -> words.equals(Step.ALL) || Errands.mentions(each.subject(), words))
            .toList();
    if (laden.isEmpty()) {
      throw new Failure(turn.name() + " has no letter with anything attached");
    } else if (wanted.isEmpty()) {
      throw new Failure(
          "expected a letter with %s in its subject, but the subjects are %s"
              .formatted(
                  quote(words), Errands.quoted(laden.stream().map(Letter::subject).toList())));
    }
    int npc = postmaster();
    for (Letter letter : wanted.reversed()) {
      turn.act(
          Action.newBuilder()
              .setMailHandle(
                  MailHandle.newBuilder()
                      .setLetter(letter.id())
                      .setDeed(MailHandle.Deed.TAKE)
                      .setNpc(npc)));
    }
  }

  private int postmaster() {
    return turn.visit(turn.rules().economy().mail().at());
  }

  private static Action.Builder request(Performer partner) {
    return Action.newBuilder()
        .setTradeRequest(TradeRequest.newBuilder().setPlayer(partner.actor().id()));
  }

  private static Action.Builder offer(Belongings from, Map<String, Long> goods) {
    return Action.newBuilder()
        .setTradeOffer(
            TradeOffer.newBuilder()
                .addAllItems(from.items(goods, BAG))
                .addAllMoney(from.money(goods)));
  }

  private static ActionResult lock(Performer who) {
    return who.act(
        Action.newBuilder().setTradeLock(TradeLock.newBuilder().setRevision(revision(who))));
  }

  private static ActionResult confirm(Performer who) {
    return who.act(
        Action.newBuilder().setTradeConfirm(TradeConfirm.newBuilder().setRevision(revision(who))));
  }

  private static int revision(Performer who) {
    return who.heard().reversed().stream()
        .filter(Envelope::hasTrade)
        .findFirst()
        .orElseThrow()
        .getTrade()
        .getRevision();
  }
}
