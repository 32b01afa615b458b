-- What players may write, beyond the lists in words/. docs/text.md explains it.

-- Those who sell gold make new characters, and advertise at once.
local function refuse_addresses(zone, event)
  local text = event.text:lower()
  if event.player:level() < 3 and (text:find("://", 1, true) or text:find("www.", 1, true)) then
    zone:refuse_text("You may write web addresses from level 3.")
  end
end

on("writing", "mail_subject", refuse_addresses)
on("writing", "mail_body", refuse_addresses)

-- A message of the day in capitals is toned down.
on("writing", "guild_motd", function(zone, event)
  if event.text:find("%u%u%u") and not event.text:find("%l") then
    zone:rewrite_text((event.text:lower():gsub("^%l", string.upper)))
  end
end)
