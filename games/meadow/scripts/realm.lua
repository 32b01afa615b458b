-- What reaches beyond one zone. docs/reach.md explains it.

local ALMS = 5

on("defeated", "warden", function(_, event)
  event.player:submit_score("keepbreakers", 1)
end)

on("died", "warden", function(zone)
  zone:add_to_realm_variable("wardens_felled", 1)
  zone:broadcast("warden_fell", zone:layer())
end)

-- Those in the zone where it fell have been told already.
on("broadcast", "warden_fell", function(zone, event)
  if event.map ~= zone:map() or event.data ~= zone:layer() then
    zone:announce("Word spreads through the realm: a Warden has fallen.")
  end
end)

on("chose", "roll_of_honour", function(zone, event)
  zone:read_leaderboard("keepbreakers", 5, event.player)
end)

on("leaderboard_read", "keepbreakers", function(zone, event)
  local player = event.player
  if not player then
    return
  elseif event.failure then
    player:tell("The crier has mislaid his roll. Ask again soon.")
    return
  end
  player:tell(string.format("Wardens felled in all the realm's days: %d.", zone:realm_variable("wardens_felled") or 0))
  for _, place in ipairs(event.top) do
    player:tell(string.format("%d. %s, with %d", place.rank, place.name, place.score))
  end
  player:tell(event.own and "Your place this week is " .. event.own.rank .. "." or "You are not on this week's roll.")
end)

on("scheduled", "new_week", function(zone)
  zone:reset_leaderboard("keepbreakers")
end)

on("scheduled", "dawn", function(zone)
  zone:announce("A new day dawns. Crier Wick has alms for all.")
end)

-- It is the account's variable, so a second character gets no second helping.
on("chose", "alms", function(zone, event)
  local player = event.player
  if zone:wall_time() < (player:account_variable("alms_again_at") or 0) then
    player:tell("You have had today's alms. Come back at dawn.")
  elseif player:grant("gold", ALMS) then
    player:set_account_variable("alms_again_at", zone:next_time("dawn"))
    player:tell("Spend it well.")
  else
    player:tell(zone:refusal().message)
  end
end)
