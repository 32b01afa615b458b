-- Small things on the green. docs/scripting.md explains scripts.

on("joined", function(zone, event)
  local player = event.player
  if zone:map() == "meadow" and not player:has_completed("boar_trouble") and not player:quest_stage("boar_trouble") then
    player:tell("Welcome to the meadow. Elder Maren, near the bridge, has work for you.")
  end
end)

-- An exchange happens wholly or not at all, so nobody gives up tusks for no renown.
on("chose", "offering", function(zone, event)
  if event.player:exchange({ boar_tusk = 5 }, { renown = 1 }) then
    event.player:after_commit("offering_made")
  else
    event.player:tell(zone:refusal().message)
  end
end)

-- What cannot be taken back waits until the database has the exchange.
on("committed", "offering_made", function(zone, event)
  event.player:apply_effect("fortified")
  zone:announce(event.player:name() .. " has made an offering at the harvest shrine.")
end)

on("message", "roll", function(zone, event)
  local sides = event.fields.sides
  event.player:say(string.format("I roll %d out of %d.", zone:random_integer(1, sides), sides))
end)

-- A dummy takes its beating where it stands, and is whole again once it is left alone.
state("dummy", "chase", function(_, dummy)
  if not dummy:is_in_combat() then
    dummy:set_state("return")
  end
end)
