package dev.throng.client.core;

import static dev.throng.client.core.Rig.node;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.throng.client.Ticket;
import dev.throng.client.core.view.Roster;
import dev.throng.client.core.view.View;
import dev.throng.client.play.Desk;
import dev.throng.client.play.Result;
import dev.throng.client.play.Trading;
import dev.throng.client.play.Travel;
import dev.throng.protocol.message.Departing;
import dev.throng.protocol.message.Disconnect.Reason;
import dev.throng.protocol.message.Drops;
import dev.throng.protocol.message.EnterGame;
import dev.throng.protocol.message.Entered;
import dev.throng.protocol.message.Envelope;
import dev.throng.protocol.message.InventoryUpdate;
import dev.throng.protocol.message.Layers;
import dev.throng.protocol.message.MailNotice;
import dev.throng.protocol.message.NodeAddress;
import dev.throng.protocol.message.QuestUpdate;
import dev.throng.protocol.message.Shop;
import dev.throng.protocol.message.Talk;
import dev.throng.protocol.message.Trade;
import dev.throng.protocol.message.TravelRefused;
import dev.throng.protocol.movement.Position;
import dev.throng.protocol.wire.Frames;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

/** One game, and a new session in each zone. */
class TravelTests {
  private final View view = new View();
  private final Rig rig = new Rig(view, Rig.renewable(7)).enter(Rig.welcome());
  private final ClientCore core = rig.core;
  private final Desk desk = rig.desk;
  private final Travel travel = desk.travel();
  private int pages;

  @Test
  void gameHearsOfDepartureAndArrival() {
    List<Record> told = new ArrayList<>();
    travel.onArrive(told::add);
    travel.onDepart(told::add);
    told.clear();
    page(Envelope.newBuilder().setDeparting(Departing.newBuilder().setMap("crypt")));
    rig.wire().sendOn(node("b"), "onward");

    EnterGame enter = rig.wire().open().getEnterGame();
    assertThat(rig.wire().to.host()).isEqualTo("b");
    assertThat(enter.getEnterToken()).isEqualTo("onward");
    assertThat(enter.getResumeToken()).isEmpty();
    assertThat(travel.underWay()).isTrue();
    rig.enter(crypt().setDiverted("It has closed."));

    var zone = new Travel.Zone("crypt", 0, 42);
    assertThat(told)
        .containsExactly(
            new Travel.Departure("crypt"), new Travel.Arrival(2, zone, "It has closed."));
    assertThat(travel.zone()).isEqualTo(zone);
    assertThat(travel.underWay()).isFalse();
    assertThat(core.continuity().travels()).isOne();
  }

  @Test
  void refusedTravelLeavesTheSessionAsItWas() {
    List<Travel.Refusal> refusals = new ArrayList<>();
    travel.onRefusal(refusals::add);
    var _ = travel.switchLayer(2);
    page(Envelope.newBuilder().setDeparting(Departing.getDefaultInstance()));
    var full = TravelRefused.newBuilder().setReason(TravelRefused.Reason.FULL).setMessage("Full.");
    page(Envelope.newBuilder().setTravelRefused(full));
    rig.receive(Envelope.newBuilder().setTravelRefused(full.setReasonValue(99)));

    assertThat(rig.messages).anyMatch(it -> it.getAction().getSwitchLayer().getLayer() == 2);
    assertThat(refusals).map(Travel.Refusal::code).containsExactly("FULL", "REFUSED");
    assertThat(travel.underWay()).isFalse();
    assertThat(rig.events).containsExactly("entered");
  }

  @Test
  void nothingOfTheLastZoneShowsInTheNext() {
    rig.snapshot(900, out -> Rig.nearEntry(out, 2, 0, 0));
    fillTheDesk();
    var _ = desk.combat().respawn();
    rig.pass(100);
    Ground before = core.ground();
    List<Object> shownOnArrival = new ArrayList<>();
    travel.onArrive(_ -> shownOnArrival.add(shown()));
    goToCrypt();

    assertThat(shownOnArrival)
        .containsExactly(List.of(1, 1, 1, 1, 1, 1, 1, 1), List.of(0, 0, 0, 0, 0, 0, 0, 0));
    assertThat(core.ground()).isNotSameAs(before);
    assertThat(core.zoneTimeMs(rig.nowMs)).isEqualTo(50);
    assertThat(core.avatar().position()).isEqualTo(new Position(9_000, 0, 0));

    // Ticks, pages and action numbers all start again.
    rig.snapshot(3, out -> Rig.nearEntry(out, Rig.OWN_ID, 0, 0));
    var _ = travel.leaveInstance();
    assertThat(rig.nextWanted()).containsExactly(Rig.OWN_ID);
    assertThat(rig.moves.getLast().nextPage).isZero();
    assertThat(rig.wire().messages)
        .filteredOn(Envelope::hasAction)
        .singleElement()
        .matches(it -> it.getAction().getNumber() == 1 && it.getAction().hasLeaveInstance());
  }

  @Test
  void botsRosterStartsAgainToo() {
    var roster = new Roster();
    Rig bot = new Rig(roster).enter(Rig.welcome());
    bot.snapshot(900, out -> Rig.nearEntry(out, 2, 0, 0));
    bot.wire().sendOn(node("b"), "onward");
    bot.enter(crypt());
    assertThat(roster.size()).isZero();
    bot.snapshot(3, out -> Rig.nearEntry(out, 3, 0, 0));
    assertThat(bot.nextWanted()).containsExactly(3);
  }

  @Test
  void whatAwaitsAnAnswerFailsAsTheSessionEnds() {
    List<Boolean> arrived = new ArrayList<>();
    var action = desk.combat().respawn();
    var layers = travel.layers();
    core.avatar().moveTo(new Position(5_000, 0, 0), true, arrived::add);
    rig.wire().sendOn(node("b"), "onward");
    core.avatar().moveTo(new Position(5_000, 0, 0), true, arrived::add);

    assertThat(action.resultNow().inDoubt()).isTrue();
    assertThat(layers.resultNow()).isEmpty();
    assertThat(arrived).containsExactly(false, false);
    assertThat(desk.combat().respawn().resultNow().code()).isEqualTo("CLOSED");
  }

  @Test
  void whatWasKeptFromTheLastZoneCannotActInTheNext() {
    fillTheDesk();
    var talk = desk.story().talk().orElseThrow();
    var trade = desk.trading().current().orElseThrow();
    var drop = desk.loot().drops().getFirst();
    Avatar avatar = core.avatar();
    Knowledge knowledge = core.knowledge();
    goToCrypt();
    fillTheDesk(); // With the very same numbers.

    assertThat(
            List.of(
                desk.story().choose(talk, 0),
                desk.story().close(talk),
                desk.trading().lock(trade),
                desk.trading().confirm(trade),
                desk.loot().pickUp(drop)))
        .allMatch(result -> result.resultNow().code().equals("CHANGED"))
        .map(result -> result.resultNow())
        .allMatch(Result::refused);
    assertThat(desk.loot().pickUp(desk.loot().drops().getFirst())).isNotDone();
    assertThatIllegalStateException().isThrownBy(() -> avatar.steer(0));
    assertThatIllegalStateException().isThrownBy(() -> knowledge.watch(List.of(2)));
  }

  @Test
  void openTradeIsCancelledOrInDoubtIfThePlayerHadConfirmed() {
    List<Trading.State> states = new ArrayList<>();
    desk.trading().onChange(trade -> states.add(trade.state()));
    fillTheDesk();
    goToCrypt();
    fillTheDesk();
    var _ = desk.trading().confirm(desk.trading().current().orElseThrow());
    goToCrypt();
    assertThat(states).map(Enum::name).containsExactly("OPEN", "CANCELLED", "OPEN", "IN_DOUBT");
  }

  @Test
  void layersAreAskedForOnceAndAgainAfterAResume() {
    var first = travel.layers();
    var second = travel.layers();
    rig.pass(500);
    rig.wire().cut();
    rig.nextWire().open();
    rig.enter(Rig.welcome()).pass(10);
    var layers = Layers.newBuilder().setCapacity(50);
    layers.addLayersBuilder().setNumber(1).setPlayers(12);
    rig.receive(Envelope.newBuilder().setLayers(layers));
    rig.pass(2_500);

    assertThat(rig.messages).filteredOn(Envelope::hasLayerRequest).hasSize(2);
    assertThat(List.of(first.resultNow(), second.resultNow()))
        .containsOnly(Optional.of(new Travel.Layers(List.of(new Travel.Layer(1, 12)), 50)));
  }

  @Test
  void layersThatNeverComeAreGivenUp() {
    var layers = travel.layers();
    assertThat(rig.until(layers::isDone)).isEqualTo(10_010);
    assertThat(layers.resultNow()).isEmpty();
  }

  @Test
  void ticketForTheWrongZoneIsPassedOnUnnoticed() {
    var newcomer = new Rig(new View());
    newcomer.wire().sendOn(node("b"), "onward");
    assertThat(newcomer.wire().open().getEnterGame().getEnterToken()).isEqualTo("onward");
    newcomer.enter(crypt());
    assertThat(newcomer.events).containsExactly("entered");
  }

  @Test
  void travelThatCannotConnectGoesOnWithANewTicket() {
    rig.wire().sendOn(node("b"), "onward");
    rig.wire().cut();
    assertThat(rig.untilRenewal()).isLessThanOrEqualTo(310);
    rig.grant("c", "renewed");
    assertThat(rig.wire().open().getEnterGame().getEnterToken()).isEqualTo("renewed");
    rig.enter(crypt());
    assertThat(rig.events).containsExactly("entered", "travelling", "entered");
  }

  @Test
  void travelThatCannotConnectEndsTheGameOfAHandMadeTicket() {
    Rig plain = new Rig(new View()).enter(Rig.welcome());
    plain.wire().sendOn(node("b"), "onward");
    plain.wire().cut();
    assertThat(plain.core.ending()).isEqualTo(new Ending(Reason.TIMED_OUT, "refused", 0));
  }

  @Test
  void ticketThatWasAskedForBeforeATravelDoesNotUndoIt() {
    rig.untilRenewal();
    rig.wire().sendOn(node("b"), "onward");
    rig.grant("a", "stale");
    assertThat(rig.wire().to.host()).isEqualTo("b");
    assertThat(rig.wire().closed).isFalse();
  }

  @Test
  void redirectKeepsTheHostIfItNamesNoneAndNeverDropsTls() {
    var ticket = new Ticket("10.0.0.1", 7777, true, "a.example", "token", 7, "", null);
    Rig secure = new Rig(new View(), ticket).enter(Rig.welcome());
    secure.wire().sendOn(NodeAddress.newBuilder().setPort(7778).build(), "onward");
    secure.enter(crypt());
    secure.wire().moveTo(node("10.0.0.2").toBuilder().setTlsName("b.example").build());
    secure.enter(crypt());
    secure.wire().standBy(node("c"));
    assertThat(secure.wires)
        .map(wire -> wire.to)
        .containsExactly(
            new Address("10.0.0.1", 7777, true, "a.example"),
            new Address("10.0.0.1", 7778, true, "a.example"),
            new Address("10.0.0.2", 7777, true, "b.example"),
            new Address("c", 7777, true, ""));
  }

  @Test
  void redirectToAnImpossiblePortIsMalformed() {
    rig.wire().sendOn(node("b").toBuilder().setPort(70_000).build(), "onward");
    assertThat(core.ending().reason()).isEqualTo(Reason.MALFORMED);
  }

  private static Entered.Builder crypt() {
    Entered.Builder entered = Rig.welcome().setEntityId(5).setZoneTimeMs(50);
    entered.getMapBuilder().setName("crypt");
    entered.getZoneBuilder().setInstance(42);
    entered.getOwnBuilder().setX(9_000);
    return entered;
  }

  private void goToCrypt() {
    rig.wire().sendOn(node("b"), "onward");
    rig.wire().open();
    rig.enter(crypt());
    pages = 0;
  }

  private void page(Envelope.Builder message) {
    rig.snapshot(900, out -> out.page(pages++, Frames.encode(message.build())));
  }

  private void fillTheDesk() {
    var update = InventoryUpdate.newBuilder().setReset(true);
    update.getBagBuilder().setSlots(8);
    var drops = Drops.newBuilder().addDrops(Drops.Drop.newBuilder().setId(1));
    var quest = QuestUpdate.newBuilder().setId("wolves").setState(QuestUpdate.State.ACTIVE);
    page(Envelope.newBuilder().setInventoryUpdate(update));
    page(Envelope.newBuilder().setDrops(drops));
    page(Envelope.newBuilder().setQuestUpdate(quest));
    page(Envelope.newBuilder().setTalk(Talk.newBuilder().setNumber(1).setText("Well met.")));
    page(Envelope.newBuilder().setTrade(Trade.newBuilder().setState(Trade.State.OPEN)));
    page(Envelope.newBuilder().setShop(Shop.newBuilder().setNpc(2)));
    page(Envelope.newBuilder().setMailNotice(MailNotice.newBuilder().setUnread(1)));
  }

  /** How many of each thing the game is shown. */
  private List<Integer> shown() {
    return List.of(
        view.size(),
        desk.inventory().belongings().isPresent() ? 1 : 0,
        desk.loot().drops().size(),
        desk.story().quests().size(),
        desk.story().talk().isPresent() ? 1 : 0,
        desk.trading().current().isPresent() ? 1 : 0,
        desk.market().shop().isPresent() ? 1 : 0,
        desk.mail().unread());
  }
}
