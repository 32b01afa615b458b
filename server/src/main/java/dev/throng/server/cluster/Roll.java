package dev.throng.server.cluster;

import dev.throng.server.cluster.Directory.Placement;
import dev.throng.server.cluster.Directory.Survey;
import dev.throng.server.zone.ZoneId;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** The cluster as this node last saw it, which is about a second ago at most. Any thread. */
public final class Roll {
  private record View(Survey survey, Map<Long, Member> members, Map<ZoneId, Long> owners) {
    static View of(Survey survey) {
      var members = new HashMap<Long, Member>();
      survey.members().forEach(member -> members.put(member.id(), member));
      var owners = new HashMap<ZoneId, Long>();
      survey.placements().forEach(placed -> owners.put(placed.zone(), placed.node()));
      return new View(survey, members, owners);
    }
  }

  private final Directory directory;
  private final LongSupplier self;
  private volatile View view = View.of(new Survey(List.of(), List.of(), Map.of()));

  /** Fair, so that the thread which renews the lease is not passed over. */
  private final Lock reading = new ReentrantLock(true);

  private final AtomicLong readsBegun = new AtomicLong();
  private @Nullable RuntimeException failure;

  Roll(Directory directory, LongSupplier self) {
    this.directory = directory;
    this.self = self;
  }

  /**
   * Reads the directory, and so blocks. Those who ask during one read share the next, so a crowd
   * cannot keep the lease's connection busy, nor an older view replace a newer.
   */
  public Survey refresh() {
    long tooEarly = readsBegun.get();
    reading.lock();
    try {
      if (readsBegun.compareAndSet(tooEarly, tooEarly + 1)) {
        read();
      }
      if (failure != null) {
        throw failure;
      }
      return view.survey();
    } finally {
      reading.unlock();
    }
  }

  public Survey survey() {
    return view.survey();
  }

  /** It blocks to look for one that it has not seen, which may have only just enrolled. */
  public Optional<Member> member(long node) {
    if (!view.members().containsKey(node)) {
      refresh();
    }
    return Optional.ofNullable(view.members().get(node));
  }

  /** Empty unless the layer had an owner that was enrolled. */
  Optional<Member> ownerOf(ZoneId layer) {
    View now = view;
    return Optional.ofNullable(now.owners().get(layer)).map(now.members()::get);
  }

  boolean isOrphan(Placement placement) {
    return !view.members().containsKey(placement.node());
  }

  private void read() {
    try {
      view = View.of(directory.survey(self.getAsLong()));
      failure = null;
    } catch (RuntimeException e) {
      failure = e;
    }
  }
}
