package dev.throng.server.store.lane;

import dev.throng.engine.Output;
import dev.throng.server.zone.Seats.Admission;
import java.util.Map;
import java.util.SortedMap;
import java.util.SortedSet;
import org.jspecify.annotations.Nullable;

/** The database, as one lane sees it. Any call may throw {@link Trouble}. */
public interface Database {
  /** Starts the transaction of a batch whose number is higher than any before. */
  Transaction begin(long batch);

  /** Whether the latest batch was committed. Once it has said no, it never will be. */
  boolean wasCommitted(long batch);

  /** A save's state as it would be stored; null if it cannot be. */
  @Nullable String stateOf(Output.Save save);

  /** A character that is to enter on a node. */
  record Applicant(long node, long characterId) {}

  /** Closing it takes back whatever is not committed. */
  interface Transaction extends AutoCloseable {
    /** Waits for the tables as wholes, so that any lock that is met later is a row's. */
    void awaitTables();

    /** Locks those of the rows that are free, in order of key, and reads them all. */
    void survey(Map<Facts.Kind, SortedSet<Long>> rows, Facts into);

    /** False if a row was not as the changes expect, and then nothing may be committed. */
    boolean write(Changes changes);

    /** How many unread letters each of some characters has. */
    Map<Long, Integer> unread(SortedSet<Long> characterIds);

    /**
     * Claims characters, and their accounts' seats.
     *
     * @param applicants by account
     * @return by account, for those whose node is enrolled
     */
    Map<Long, Admission> claim(SortedMap<Long, Applicant> applicants);

    /** If it throws, only {@link #wasCommitted} can tell what happened. */
    void commit();

    @Override
    void close();
  }
}
