-- cases.py and Cases.java do just the same.

local function note(zone, name, value)
  if type(value) == "userdata" then
    value = value:id()
  elseif type(value) == "table" and type(value[1]) == "userdata" then
    local ids = {}
    for i, entity in ipairs(value) do
      ids[i] = entity:id()
    end
    value = ids
  end
  zone:set_variable(name, value)
end

local function note_fields(zone, prefix, record)
  for name, value in pairs(record) do
    note(zone, prefix .. "." .. name, value)
  end
end

for name in ([[chose committed damaged defeated died effect_ended effect_started entered equipped exited
  gained hit interacted item_used joined leaving levelled_up lost message quest_completed reloaded
  respawned spawned stage_reached started state_changed talked timer unequipped used
  command enhanced
  guild_changed party_changed departing travel_failed writing naming]]):gmatch("%S+") do
  on(name, function(zone, event) note_fields(zone, name, event) end)
end

on("guild_changed", function(zone, event) note_fields(zone, "guild", event.player:guild()) end)
on("writing", "chat", function(zone, event) zone:rewrite_text(event.text .. "!") end)
on("naming", "family_name", function(zone, event) zone:refuse_text("Not " .. event.name) end)
on("party_changed", function(zone, event) note_fields(zone, "party", event.player:party()) end)
on("died", "wolf", function(zone) note(zone, "only wolves", true) end)
on("died", "elder", function(zone) note(zone, "only elders", true) end)

on("command", "sing", function(zone, event)
  local me = event.player
  note(zone, "channels", { me:is_in_channel("choir"), me:is_in_channel("world") })
  me:join_channel("choir")
  me:leave_channel("world")
  zone:announce_to_realm(event.arguments)
  zone:write_to_channel("choir", event.words[1])
  zone:write_to_channel("nearby", event.words[2], me)
end)

local steps = {}

on("message", "step", function(zone, event)
  steps[event.fields.name](zone, event.player, zone:npcs("wolf")[1])
end)

function steps.zone(zone, me)
  local start = zone:spawn_point("start")
  note(zone, "map", zone:map())
  note(zone, "time", zone:time())
  note(zone, "wall time", zone:wall_time())
  note(zone, "dice", { zone:random(), zone:random_integer(1, 1 << 40) })
  note(zone, "players", zone:players())
  note(zone, "same", zone:entity(me:id()) == me)
  note(zone, "nobody", zone:entity(999) == nil)
  note(zone, "by client", zone:entity_by_client_id(me:client_id()))
  note(zone, "near", zone:entities_within(start, 5))
  note(zone, "sight", zone:has_line_of_sight(start, { x = 3, y = 1, z = 0 }))
  note(zone, "ground", zone:ground_near({ x = 1.5, y = 1, z = 2 }))
  note(zone, "open", zone:is_open("gate"))
  zone:set_open("gate", true)
  zone:set_variable("mixed", { text = "é🐺", list = { 1, 2.5, false } })
  note(zone, "copy", zone:variable("mixed"))
  zone:set_variable("mixed", nil)
  zone:start_timer("soon", 0.1)
  zone:start_timer("never", 0.1)
  zone:cancel_timer("never")
  zone:announce("Hear ye")
  print("printed")
  zone:spawn("wolf", { x = 3, y = 0, z = 3 })
end

function steps.read(zone, me, wolf)
  note(zone, "who", { me:name(), me:kind(), me:faction(), me:level(), me:is_player(), me:exists() })
  note(zone, "where", { me:position(), me:facing(), me:distance_to(wolf), me:is_inside("ring") })
  note(zone, "fight", { me:is_alive(), me:is_in_combat(), me:may_attack(wolf), me:is_ready("jab") })
  note(zone, "points", { me:health(), me:max_health(), me:resource("mana"), me:attribute("might") })
  note(zone, "mind", { wolf:home(), wolf:state(), wolf:target() == nil, wolf == me })
end

function steps.act(zone, me, wolf)
  me:set_variable("visits", 1)
  me:set_property("title", "Brother")
  note(zone, "own", { me:variable("visits"), me:property("title") })
  me:damage(10)
  me:heal(3, me)
  me:restore("mana", -7)
  me:apply_effect("marked", wolf)
  me:give_experience(100)
  me:start_timer("mine", 0.1)
  me:cancel_timer("other")
  me:say("Hello")
  me:tell("Psst")
  me:send("score", { points = 3, best = true })
  me:start_quest("errand")
  me:use("jab", wolf)
  wolf:add_threat(me, 50)
end

function steps.follow(zone, me, wolf)
  note(zone, "marks", { me:stacks("marked"), me:quest_stage("errand"), me:has_completed("errand") })
  note(zone, "enemies", wolf:enemies())
  me:remove_effect("marked")
  me:take("herb", 1)
  me:advance_quest("errand", "wait")
  wolf:knock_back(me:position(), 1)
  wolf:set_state("howl")
end

state("wolf", "howl", function(_, wolf)
  if wolf:variable("howled") then
    wolf:stop()
    wolf:set_state("chase")
  else
    wolf:set_variable("howled", true)
    wolf:move_to(wolf:home(), true)
  end
end)

state("wolf", "idle", function(_, wolf) wolf:act_as_usual() end)

damage_formula(function(zone, blow)
  zone:log(("%s %s %s"):format(blow.school, blow.cause or "-", blow.critical and "!" or "."))
  return blow.usual + blow.amount + (blow.source and 1 or 0) + blow.target:level()
end)

for name in ("broadcast fetched leaderboard_read realm_changed realm_written scheduled"):gmatch("%S+") do
  on(name, function(zone, event) note_fields(zone, name, event) end)
end

function steps.reach(zone, me)
  me:set_account_variable("founder", true)
  note(zone, "afar", { me:account_variable("founder"), zone:realm_variable("bells") == nil, zone:next_time("hourly") })
  zone:set_realm_variable("bells", 1)
  zone:add_to_realm_variable("bells", 2, "added")
  zone:compare_and_set_realm_variable("bells", 3, { "é🐺" })
  zone:broadcast("peal", { count = 3 }, "test")
  me:submit_score("piety", 1 << 40)
  zone:read_leaderboard("piety", 3, me)
  zone:reset_leaderboard("piety")
  zone:fetch("asked", { host = "oracle", path = "/ask", query = { n = 1 }, body = { "why" } }, 7)
  zone:fetch("lost", { host = "nowhere", method = "HEAD", headers = { key = "k" } })
end

function steps.deal(zone, me)
  local friend = zone:players()[2]
  local charm, gift, spare = me:grant_item("charm"), me:grant_item("charm"), me:grant_item("charm")
  note(zone, "uniques", {
    me:set_item_data(charm.id, "maker", "é🐺"),
    me:set_item_data(charm.id, "charges", 3),
    me:set_item_data(charm.id, "other"),
    me:transfer_item(friend, gift.id),
    me:take_item(spare.id),
    me:take_item(spare.id),
  })
  note(zone, "deals", {
    me:grant("gold", 1 << 33),
    me:take("gold", 2),
    me:exchange({ gold = 10 }, { herb = 5 }),
    me:transfer(friend, "herb", 2),
    zone:refusal() == nil,
    me:take("herb", 4),
  })
  note_fields(zone, "refusal", zone:refusal())
  note(zone, "counts", { me:count("gold"), friend:count("herb"), #me:items(), me:can_start_quest("errand") })
  note_fields(zone, "charm", me:items("charm")[1])
  note_fields(zone, "kind", zone:item_kind("charm"))
  me:mail("Prize", "", zone:draw_loot("pouch", me))
  me:mail("News", "Only words", {})
  zone:drop(me:position(), "herb", 1, friend)
  me:after_commit("dealt")
end

on("departing", "isle", function(_, event) event.player:refuse_travel("No boats") end)

function steps.sail(_, me)
  me:travel("isle")
end

function steps.delve(_, me)
  me:enter_instance("den", "band", { traps = { "pit" } }, "start")
end

function steps.emerge(zone, me)
  note(zone, "copy of", { zone:map(), zone:layer(), zone:instance(), zone:parameter("traps") })
  me:leave_instance()
end

function steps.fail(zone, me)
  me:take("gold", 1000)
  me:tell("Never heard")
  note(zone, "never kept", true)
  me:apply_effect("unknown") -- fails here
end

function steps.recover(zone, me)
  note(zone, "caught", not pcall(me.stacks, me, "unknown"))
end

function steps.slay(zone, me, wolf)
  wolf:damage(1000, me)
  zone:spawn("wolf", { x = 5, y = 0, z = 5 }, me)
  me:teleport({ x = 20, y = 0, z = 0 })
end

function steps.fall(zone, me)
  local wolves = zone:npcs("wolf")
  wolves[#wolves]:despawn()
  me:damage(1000)
end
