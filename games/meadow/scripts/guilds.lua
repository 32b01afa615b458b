-- What a guild is good for in the field. docs/guilds.md explains it.

local LOWEST_RANK = 2
local REACH = 30
local REST_SECONDS = 3600

local function rally(zone, officer, guild)
  for _, player in ipairs(zone:players()) do
    local theirs = player:guild()
    if theirs and theirs.id == guild.id and player:distance_to(officer) <= REACH then
      player:apply_effect("fortified", officer)
    end
  end
  zone:write_to_channel("guild", guild.rank_name .. " " .. officer:name() .. " calls a rally.", officer)
end

on("command", "rally", function(zone, event)
  local player = event.player
  local guild = player:guild()
  if not guild or guild.rank > LOWEST_RANK then
    player:tell("Only a guild's leader and officers can call a rally.")
  elseif zone:wall_time() < (player:variable("rally_again_at") or 0) then
    player:tell("You can call one rally an hour.")
  else
    player:set_variable("rally_again_at", zone:wall_time() + REST_SECONDS)
    rally(zone, player, guild)
  end
end)
