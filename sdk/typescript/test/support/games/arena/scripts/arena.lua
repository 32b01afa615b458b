on("talked", function(_, event)
  event.npc:say("<img src=x> Psst.")
end)

on("message", "echo", function(_, event)
  event.player:send("echo", { word = event.fields.word .. "!", share = event.fields.share / 2 })
end)
