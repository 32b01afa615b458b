package dev.throng.content.rehearsal.exchange;

import static dev.throng.protocol.message.Verdict.ACCEPTED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.content.rehearsal.Performer;
import dev.throng.content.rehearsal.goods.Shopper;
import dev.throng.protocol.message.Action;
import dev.throng.protocol.message.ActionResult;
import dev.throng.protocol.message.Amount;
import dev.throng.protocol.message.Drops.Drop;
import dev.throng.protocol.message.Envelope;
import dev.throng.protocol.message.MailHandle;
import dev.throng.protocol.message.MailList;
import dev.throng.protocol.message.MailPage;
import dev.throng.protocol.message.MailSend;
import dev.throng.protocol.message.Pick;
import dev.throng.protocol.message.PickUp;
import dev.throng.protocol.message.Stack;
import dev.throng.protocol.message.Trade;
import dev.throng.protocol.message.TradeCancel;
import dev.throng.protocol.message.TradeConfirm;
import dev.throng.protocol.message.TradeLock;
import dev.throng.protocol.message.TradeOffer;
import dev.throng.protocol.message.TradeRequest;
import dev.throng.protocol.message.Verdict;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;

/** A shopper who also loots, trades and mails, and knows of those only what it has been told. */
final class Dealer {
  final Shopper shopper;
  final Performer performer;

  private final Map<Integer, Drop> drops = new LinkedHashMap<>();
  private final Set<String> introduced = new HashSet<>();
  private Trade trade = Trade.getDefaultInstance();
  private MailPage page;
  private int unread;
  private int heard;

  Dealer(Shopper shopper) {
    this.shopper = shopper;
    performer = shopper.performer();
  }

  static Action.Builder picking(Drop drop) {
    return Action.newBuilder().setPickUp(PickUp.newBuilder().setDrop(drop.getId()));
  }

  static Action.Builder requesting(int player) {
    return Action.newBuilder().setTradeRequest(TradeRequest.newBuilder().setPlayer(player));
  }

  static Action.Builder offering(List<Pick> items, Amount... money) {
    return Action.newBuilder()
        .setTradeOffer(TradeOffer.newBuilder().addAllItems(items).addAllMoney(List.of(money)));
  }

  static Action.Builder locking(int revision) {
    return Action.newBuilder().setTradeLock(TradeLock.newBuilder().setRevision(revision));
  }

  static Action.Builder confirming(int revision) {
    return Action.newBuilder().setTradeConfirm(TradeConfirm.newBuilder().setRevision(revision));
  }

  static Action.Builder cancelling() {
    return Action.newBuilder().setTradeCancel(TradeCancel.getDefaultInstance());
  }

  static MailSend.Builder letter(String to, Pick... items) {
    return MailSend.newBuilder().setTo(to).setSubject("Hello").addAllItems(List.of(items));
  }

  static Action.Builder sending(MailSend.Builder letter) {
    return Action.newBuilder().setMailSend(letter);
  }

  static Action.Builder listing(int from) {
    return Action.newBuilder().setMailList(MailList.newBuilder().setFrom(from));
  }

  static Action.Builder handling(long letter, MailHandle.Deed deed) {
    return Action.newBuilder()
        .setMailHandle(MailHandle.newBuilder().setLetter(letter).setDeed(deed));
  }

  int id() {
    return shopper.id();
  }

  String name() {
    return performer.stored().identity().name();
  }

  long count(String goods) {
    return shopper.count(goods);
  }

  String reason() {
    return shopper.reason();
  }

  Verdict act(Action.Builder action) {
    return shopper.act(action);
  }

  /** Sends an action for the next tick. What it gives is null until the answer has come. */
  Supplier<Verdict> send(Action.Builder action) {
    Supplier<Optional<ActionResult>> answer = performer.send(action);
    return () -> answer.get().map(ActionResult::getVerdict).orElse(null);
  }

  List<Drop> drops() {
    catchUp();
    return List.copyOf(drops.values());
  }

  /** Such as "3 herb", in the order in which it was told of them. */
  List<String> sees() {
    return drops().stream()
        .map(drop -> drop.getGoods().getCount() + " " + drop.getGoods().getGoods())
        .toList();
  }

  Drop dropOf(String goods) {
    return drops().stream()
        .filter(drop -> drop.getGoods().getGoods().equals(goods))
        .findFirst()
        .orElseThrow();
  }

  Verdict pickUp(String goods) {
    return act(picking(dropOf(goods)));
  }

  Trade trade() {
    catchUp();
    return trade;
  }

  Trade.State state() {
    return trade().getState();
  }

  int revision() {
    return trade().getRevision();
  }

  Verdict request(Dealer other) {
    return act(requesting(other.id()));
  }

  Verdict offer(Pick... items) {
    return act(offering(List.of(items)));
  }

  Verdict offer(Amount money) {
    return act(offering(List.of(), money));
  }

  Verdict lock() {
    return act(locking(revision()));
  }

  Verdict confirm() {
    return act(confirming(revision()));
  }

  /** Locks and confirms. */
  Verdict agree() {
    assertThat(lock()).isEqualTo(ACCEPTED);
    return confirm();
  }

  Verdict mail(MailSend.Builder letter) {
    return act(sending(letter));
  }

  MailPage list(int from) {
    assertThat(act(listing(from))).isEqualTo(ACCEPTED);
    return page();
  }

  /** The last that it was sent, or null. */
  MailPage page() {
    catchUp();
    return page;
  }

  MailPage.Letter newest() {
    return list(0).getLetters(0);
  }

  Verdict handle(MailPage.Letter letter, MailHandle.Deed deed) {
    return act(handling(letter.getId(), deed));
  }

  int unread() {
    catchUp();
    return unread;
  }

  /** Comes back as a new client would. */
  void enter() {
    catchUp();
    drops.clear();
    trade = Trade.getDefaultInstance();
    unread = 0;
    shopper.enter();
  }

  void relog() {
    performer.leave();
    enter();
  }

  /** It checks that kinds came before items. */
  void catchUp() {
    for (; heard < performer.heard().size(); heard++) {
      Envelope message = performer.heard().get(heard);
      if (message.hasInventorySetup()) {
        introduced.clear();
        message.getInventorySetup().getCurrenciesList().forEach(it -> introduced.add(it.getId()));
      } else if (message.hasItemKind()) {
        introduced.add(message.getItemKind().getId());
      } else if (message.hasDrops()) {
        message.getDrops().getGoneList().forEach(drops::remove);
        for (Drop drop : message.getDrops().getDropsList()) {
          assertThat(introduced).contains(drop.getGoods().getGoods());
          drops.put(drop.getId(), drop);
        }
      } else if (message.hasTrade()) {
        trade = message.getTrade();
        trade.getTheirs().getItemsList().forEach(item -> assertKnown(item.getStack()));
      } else if (message.hasMailPage()) {
        page = message.getMailPage();
        page.getLettersList().forEach(letter -> letter.getItemsList().forEach(this::assertKnown));
      } else if (message.hasMailNotice()) {
        unread = message.getMailNotice().getUnread();
      }
    }
  }

  private void assertKnown(Stack stack) {
    assertThat(introduced).contains(stack.getItem());
  }
}
