package dev.throng.server.store.rows;

import org.jdbi.v3.core.Handle;

/** What the end of a guild means for its bank. The caller has locked the guild's row. */
public final class GuildBanks {
  private GuildBanks() {}

  /** One that cannot be read may hold anything, and so is not empty. */
  public static boolean isEmpty(Handle sql, long guild) {
    try {
      return sql.select("select contents from holdings where holder = ?", guild)
          .mapTo(String.class)
          .findOne()
          .map(contents -> HoldingJson.read(contents).isEmpty())
          .orElse(true);
    } catch (HoldingJson.Damaged e) {
      return false;
    }
  }

  /**
   * Closes the bank of a guild that is deleted in the same transaction. Whatever is in it stays, as
   * a deleted character's goods do, so that the ledger still balances.
   */
  public static void close(Handle sql, long guild) {
    sql.execute("update holdings set epoch = epoch + 1 where holder = ?", guild);
    sql.execute("delete from guild_takings where guild = ?", guild);
    sql.execute("delete from guild_bank_log where guild = ?", guild);
  }
}
