-- Notices, a channel that is earned, and a slash command. docs/chat.md explains them.

local RARE_STEP = 4
local MOST_SIDES = 1000

-- The event comes once the database has the try, so no crash can make the notice untrue.
on("enhanced", function(zone, event)
  if event.outcome == "raised" and event.enhancement >= RARE_STEP then
    local item = zone:item_kind(event.item).name
    zone:announce_to_realm(string.format("%s has tempered %s to +%d!", event.player:name(), item, event.enhancement))
  end
end)

on("defeated", "warden", function(zone, event)
  local player = event.player
  if not player:is_in_channel("keepbreakers") then
    player:join_channel("keepbreakers")
    zone:write_to_channel("keepbreakers", player:name() .. " is one of us now.", player)
  end
end)

-- The line is the game's, so a player cannot fake a roll by typing one.
on("command", "roll", function(zone, event)
  local player = event.player
  local sides = math.tointeger(tonumber(event.words[1] or "100"))
  if not sides or sides < 2 or sides > MOST_SIDES or #event.words > 1 then
    player:tell("A die has from 2 to " .. MOST_SIDES .. " sides, as in /roll 6.")
    return
  end
  local line = string.format("%s rolls %d of %d.", player:name(), zone:random_integer(1, sides), sides)
  zone:write_to_channel(player:party() and "party" or "nearby", line, player)
end)
