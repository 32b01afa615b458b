-- Every .lua file in this folder is run. Each says what it handles.

on("defeated", "boar", function(zone, event)
  local player = event.player
  local tusks = player:property("tusks") + 1
  player:set_property("tusks", tusks)
  player:tell("You take a tusk, and now have " .. tusks .. ".")
end)
