package dev.throng.server.zone;

import dev.throng.engine.Hooks;
import dev.throng.engine.Input;
import dev.throng.engine.Output;
import dev.throng.engine.Stored;
import dev.throng.engine.goods.MailQuery;
import dev.throng.engine.map.ObjectChange;
import dev.throng.engine.map.Outcome;
import dev.throng.engine.remote.Bulletin;
import dev.throng.engine.rules.Rulebook;
import dev.throng.protocol.movement.Position;
import dev.throng.protocol.terrain.ChunkKey;
import dev.throng.server.terrain.ChunkLibrary;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Does what a tick's outputs ask, on the ticking thread and without waiting. */
record Errands(
    Inbox inbox,
    Residents residents,
    ZoneRecord record,
    ZoneScripts scripts,
    ScriptLog scriptLog,
    ChunkLibrary chunks,
    Paths paths,
    Reach.Link reach,
    Consumer<Bulletin> bulletins,
    ZoneMeters meters) {
  private static final Logger LOG = LoggerFactory.getLogger(Errands.class);

  void run(long tick, Rulebook rules, List<Output> outputs) {
    scriptLog.advance(tick);
    Set<String> currencies = rules.currencies().keySet();
    outputs.forEach(output -> run(output, currencies));
    residents.handOver();
  }

  private void run(Output output, Set<String> currencies) {
    switch (output) {
      case Output.Tell _, Output.Show _ -> {} // They go out with the tick's frame.
      case Output.Joined joined -> residents.joined(joined);
      case Output.Save save -> residents.save(save);
      case Output.Commit commit -> residents.commit(commit, currencies);
      case Output.Unsound(long characterId) -> residents.turnOut(characterId);
      case Output.AskMail(long request, long characterId, MailQuery query) ->
          residents.askMail(request, characterId, query, inbox.owe(output));
      case Output.AskBank(long request, long characterId) ->
          residents.askBank(request, characterId, inbox.owe(output));
      case Output.Travel travel -> residents.travel(travel);
      case Output.Reach(var orders) -> {
        inbox.await(orders);
        reach.send(orders);
      }
      case Output.NoRoom(long characterId) -> residents.dismiss(characterId);
      case Output.Lingering(long characterId) -> residents.linger(characterId);
      case Output.Left(long characterId) -> residents.left(characterId);
      case Output.Consulted consulted -> inbox.answer(consulted);
      case Output.Post(Bulletin bulletin) -> bulletins.accept(bulletin);
      case Output.Answer answer -> inbox.answer(answer);
      case Output.FindPath(int entityId, long request, Position from, Position to) -> {
        Consumer<Input> answer = inbox.owe(output);
        var _ =
            paths
                .findForNpc(entityId, from, to)
                .thenAccept(way -> answer.accept(new Input.PathFound(entityId, request, way)));
      }
      case Output.LoadChunk(ChunkKey key) -> {
        Consumer<Input> answer = inbox.owe(output);
        chunks.load(key, chunk -> answer.accept(new Input.ChunkLoaded(key, chunk)));
      }
      case Output.SaveObject(ObjectChange change) -> record.save(change);
      case Output.SaveVariables(Stored variables) -> record.save(variables);
      case Output.NotRestored(String object, Outcome why) ->
          LOG.warn("The saved change to the object {} does not fit the map now: {}", object, why);
      case Output.ScriptLogged(String text) -> scriptLog.said(text);
      case Output.ScriptFailed(String message) -> scriptLog.failed(message);
      case Output.ScriptStopped(_, String message) -> scriptLog.failed(message);
      case Output.Retired(Hooks hooks) -> scripts.retire(hooks);
      case Output.Rescued rescued -> {
        meters.rescued();
        LOG.debug("A character was stuck at {}", rescued.from());
      }
      case Output.Crossed crossed -> {
        if (crossed.inward()) {
          meters.triggerEntered();
        }
      }
    }
  }
}
