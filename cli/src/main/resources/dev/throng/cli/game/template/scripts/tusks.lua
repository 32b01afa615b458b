-- Every .lua file in this folder is run. Each says what it handles.

on("gained", "tusk", function(zone, event)
  local player = event.player
  player:tell("You take a tusk, and now have " .. player:count("tusk") .. ".")
end)
