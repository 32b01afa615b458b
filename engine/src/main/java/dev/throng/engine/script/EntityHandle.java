package dev.throng.engine.script;

import dev.throng.api.Entity;
import dev.throng.api.Guild;
import dev.throng.api.Point;
import dev.throng.api.ScriptException;
import dev.throng.engine.Stage;
import dev.throng.engine.guild.Membership;
import dev.throng.engine.plugin.Names;
import dev.throng.engine.reach.Errand;
import dev.throng.engine.remote.Ask;
import dev.throng.engine.remote.Merge;
import dev.throng.engine.rules.Leaderboard;
import dev.throng.engine.rules.Property;
import dev.throng.engine.variables.Scalars;
import dev.throng.protocol.movement.Position;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** An entity as a handler sees it. It holds a serial, which never comes to mean anyone else. */
final class EntityHandle
    implements ChannelFacet,
        CombatFacet,
        NpcFacet,
        PartyFacet,
        QuestFacet,
        GoodsFacet,
        TravelFacet {
  private final Host host;
  private final long serial;

  EntityHandle(Host host, long serial) {
    this.host = host;
    this.serial = serial;
  }

  @Override
  public Host host() {
    return host;
  }

  @Override
  public long id() {
    return serial;
  }

  @Override
  public int clientId() {
    return actor().id();
  }

  @Override
  public boolean exists() {
    return host.stage().find(serial) != null;
  }

  @Override
  public String name() {
    return actor().name();
  }

  @Override
  public boolean isPlayer() {
    return actor().isPlayer();
  }

  @Override
  public String kind() {
    return actor().kind();
  }

  @Override
  public @Nullable Guild guild() {
    Membership in = host.guilds().of(actor());
    return in.guild() == 0 ? null : new Guild(in.guild(), in.name(), in.place() + 1, in.rank());
  }

  @Override
  public int level() {
    return actor().level();
  }

  @Override
  public Point position() {
    return Measures.point(actor().position());
  }

  @Override
  public double facing() {
    return actor().body().facing() * 360.0 / 256;
  }

  @Override
  public double distanceTo(Entity other) {
    return Measures.metresBetween(actor().position(), host.actor(other).position());
  }

  @Override
  public boolean isInside(String trigger) {
    return player().isInside(host.trigger(trigger));
  }

  @Override
  public void teleport(Point to) {
    Position near = host.onMap(to);
    Stage stage = host.stage();
    host.call().countSearch();
    if (stage.hasGround(near) && stage.groundNear(near).isEmpty()) {
      throw new ScriptException("nobody can stand near x " + to.x() + ", z " + to.z());
    }
    later(actor(), actor -> host.placing().teleport(actor, near));
  }

  @Override
  public @Nullable Object variable(String name) {
    return host.call().toRead().variable(actor(), name);
  }

  @Override
  public void setVariable(String name, @Nullable Object value) {
    host.call().toWrite().setVariable(actor(), name, value);
    host.call().noteUnsaved(actor());
  }

  @Override
  public @Nullable Object accountVariable(String name) {
    return host.call().toRead().accountVariable(player(), name);
  }

  @Override
  public void setAccountVariable(String name, @Nullable Object value) {
    host.call().toWrite().setAccountVariable(player(), name, value);
    host.call().noteUnsaved(player());
  }

  @Override
  public void submitScore(String leaderboard, long score) {
    Leaderboard board = host.leaderboard(leaderboard);
    Scalars.within("the score", (double) score, -Merge.MOST, Merge.MOST);
    host.send(
        new Ask.Score(board.id(), player().characterId(), score, board.merge()),
        new Errand.Unheard("a score for the leaderboard " + board.id()));
  }

  @Override
  public Object property(String name) {
    return host.call().toRead().property(actor(), declared(name));
  }

  @Override
  public void setProperty(String name, Object value) {
    Property property = declared(name);
    host.call().toWrite().setProperty(actor(), property, value);
    if (property.saved()) {
      host.call().noteUnsaved(actor());
    }
  }

  @Override
  public void startTimer(String name, double seconds) {
    long dueTick = host.stage().now() + Measures.ticks(seconds);
    host.timers().start(host.call(), actor().serial(), Measures.timerName(name), dueTick);
  }

  @Override
  public void cancelTimer(String name) {
    host.timers().cancel(host.call(), actor().serial(), Measures.timerName(name));
  }

  @Override
  public void say(String text) {
    String line = Measures.line(text);
    later(actor(), speaker -> host.speech().say(speaker, line));
  }

  @Override
  public void tell(String text) {
    host.call().tell(player(), Speech.notice(Measures.line(text)));
  }

  @Override
  public void send(String message, Map<String, Object> fields) {
    host.call().tell(player(), host.messages().write(message, fields));
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof EntityHandle handle && handle.serial == serial;
  }

  @Override
  public int hashCode() {
    return Long.hashCode(serial);
  }

  @Override
  public String toString() {
    return "entity " + serial;
  }

  boolean belongsTo(Host other) {
    return host.stage().equals(other.stage());
  }

  private Property declared(String name) {
    return Names.find("property", name, rules().properties());
  }
}
