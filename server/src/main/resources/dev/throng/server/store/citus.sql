-- Distributes each table that is not yet, once Citus is installed. A node runs it at every start,
-- after the migrations.
do $$
declare
  due record;
begin
  -- Nodes that start together take turns.
  perform pg_advisory_xact_lock('nodes'::regclass::oid::bigint);
  set local citus.multi_shard_modify_mode = 'sequential';

  for due in
    -- Every table, with its distribution key, or null for a reference table. One comes after those
    -- that its foreign keys name. Keys of one type are co-located, which the statements that join a
    -- character or a letter to its holding rely on.
    select name::regclass as relation, key from (values
      ('cluster', null),
      ('compatibility', null),
      ('ledger_archives', null),
      ('nodes', 'id'),
      ('seats', 'account_id'),
      ('writers', 'id'),
      ('moderation_head', 'id'),
      ('staff', 'account_id'),
      ('sanctions', 'account_id'),
      ('reports', 'id'),
      ('staff_log', 'id'),
      ('accounts', 'id'),
      ('account_names', 'name_key'),
      ('logins', 'account_id'),
      ('characters', 'id'),
      ('character_names', 'name_key'),
      ('families', 'account_id'),
      ('holdings', 'holder'),
      ('unique_items', 'id'),
      ('letters', 'id'),
      ('guild_takings', 'guild'),
      ('guild_bank_log', 'guild'),
      ('ledger', 'holder'),
      ('ledger_totals', 'holder'),
      ('supply_totals', 'item'),
      ('contacts', 'character_id'),
      ('zones', 'realm'),
      ('zone_objects', 'realm'),
      ('account_variables', 'account_id'),
      ('guilds', 'id'),
      ('guild_names', 'name_key'),
      ('guild_invitations', 'character_id'),
      ('guild_ranks', 'guild'),
      ('guild_members', 'character_id'),
      ('realm_heads', 'realm'),
      ('realm_writers', 'realm'),
      ('realm_variables', 'realm'),
      ('realm_schedules', 'realm'),
      ('parties', 'realm'),
      ('party_members', 'realm'),
      ('party_invitations', 'realm'),
      ('finder_tickets', 'realm'),
      ('leaderboards', 'realm'),
      ('scores', 'realm')
    ) tables (name, key)
  loop
    continue when exists (select from pg_dist_partition where logicalrelid = due.relation);
    if due.key is null then
      perform create_reference_table(due.relation);
    else
      perform create_distributed_table(due.relation, due.key);
    end if;
  end loop;
end
$$
