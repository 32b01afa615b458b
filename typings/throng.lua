---@meta
-- Throng's game API, for editors. `throng stubs` writes this file.

---One running copy of a map.
---@class Zone
local Zone = {}

---The name of its map.
---@return string
function Zone:map() end

---Which of its map's layers it is, from 1; 0 if it is an instance.
---@return integer
function Zone:layer() end

---A number that no other instance has or will have; 0 if it is a layer.
---@return integer
function Zone:instance() end

---A copy of one of the values that an instance was opened with.
---@param name string
---@return any?
function Zone:parameter(name) end

---Seconds since it started. A restart sets it back, so save only wall times.
---@return number
function Zone:time() end

---Seconds since 1970 began in UTC, good to about a second.
---@return number
function Zone:wall_time() end

---A number from 0 up to but not including 1, which a replay draws again.
---@return number
function Zone:random() end

---A whole number from `least` to `most`, both included.
---@param least integer
---@param most integer
---@return integer
function Zone:random_integer(least, most) end

---Every player, in order of client id.
---@return Entity[]
function Zone:players() end

---Every NPC of a kind, living or dead, in order of client id.
---@param kind string
---@return Entity[]
function Zone:npcs(kind) end

---The entity with this id, if it is still here.
---@param id integer
---@return Entity?
function Zone:entity(id) end

---The entity that clients now call by this number, unless it is hidden from them.
---@param client_id integer
---@return Entity?
function Zone:entity_by_client_id(client_id) end

---Every player and NPC whose feet are within a radius of a point, in order of client id, the
---dead and the hidden too. The radius is at most 1,000.
---@param centre Point
---@param radius number
---@return Entity[]
function Zone:entities_within(centre, radius) end

---Whether no part of the map lies between two points, which are at most 1,000 apart. Ground that
---is not loaded is in the way.
---@param from Point
---@param to Point
---@return boolean
function Zone:has_line_of_sight(from, to) end

---The nearest place to stand within a few metres of a point, if that ground is loaded.
---@param point Point
---@return Point?
function Zone:ground_near(point) end

---The middle of one of the map's spawn points.
---@param name string
---@return Point
function Zone:spawn_point(name) end

---Puts an NPC on the ground near a point. It does not come back when it dies, or after a
---restart. Ground that is not loaded is sent for, and the NPC appears once it has come; 1,000
---may wait, for 30 seconds each. If it cannot appear, the call does not fail, and the log says
---why.
---@param npc string
---@param at Point
---@param summoner Entity? # whose enemies it takes over; it goes when they die, give up or leave
function Zone:spawn(npc, at, summoner) end

---Whether one of the map's objects is open.
---@param object string
---@return boolean
function Zone:is_open(object) end

---Opens or shuts one of the map's objects.
---@param object string
---@param open boolean
function Zone:set_open(object, open) end

---What the rules say of a kind of item.
---@param item string
---@return ItemKind
function Zone:item_kind(item) end

---Why this handler's latest call for goods was refused; null if it was not.
---@return Refusal?
function Zone:refusal() end

---Draws a loot table, and gives counts by id to grant, mail or drop. It makes nothing itself.
---@param table string
---@param player Entity? # whom its conditions are about; without one, entries that have any are left out
---@return table<string, integer>
function Zone:draw_loot(table, player) end

---Lays loot on the ground, until it is picked up or expires. If the handler has changed a
---player's goods or saved state, or follows the use of an item or an object, a completed quest
---or a new level, it falls after a commit, and not at all if those players have left by then.
---@param at Point
---@param goods string
---@param count integer
---@param owner Entity? # the only player who sees it; without one, anyone may take it
function Zone:drop(at, goods, count, owner) end

---A copy of one of the zone's variables. They are saved within five seconds of a change.
---@param name string
---@return any?
function Zone:variable(name) end

---Sets a variable to a copy of a flag, a number, text, or a list or table of those, nested up to
---8 deep; null removes it. The zone may have 1,000 variables, of 256 kB together, where each
---value counts as 8 bytes and each character as one.
---@param name string
---@param value any?
function Zone:set_variable(name, value) end

---One of the realm's variables, from a copy that is up to a second old. A write shows in it by
---the time of its `realm_written` event, and not in the handler that asks for it.
---@param name string
---@return any?
function Zone:realm_variable(name) end

---Has one of the realm's variables set to a value of up to 16 kB; null removes it. The realm may
---have 1,000 variables, of 256 kB together. A `realm_written` event follows.
---@param name string
---@param value any?
---@param context any? # any value of up to 1 kB, which that event gives back
function Zone:set_realm_variable(name, value, context) end

---Has an amount added to one of the realm's variables, which counts as 0 if it is not set. No
---other zone's write is lost by it. A `realm_written` event follows.
---@param name string
---@param amount integer
---@param context any?
function Zone:add_to_realm_variable(name, amount, context) end

---Has one of the realm's variables set, if it then holds what is expected; null stands for not
---set. Of zones that race, one wins. A `realm_written` event says whether this one did.
---@param name string
---@param expected any?
---@param value any?
---@param context any?
function Zone:compare_and_set_realm_variable(name, expected, value, context) end

---Has a `broadcast` event happen in every running zone of the realm, this one too, at most once
---in each. Beyond 100 in a second, broadcasts are dropped.
---@param name string
---@param data any? # any value of up to 4 kB
---@param map string? # only in the zones of this map
function Zone:broadcast(name, data, map) end

---The wall time at which a schedule next comes round. It counts as a search.
---@param schedule string
---@return number
function Zone:next_time(schedule) end

---Asks for up to 100 of a leaderboard's first places. A `leaderboard_read` event follows.
---@param leaderboard string
---@param count integer
---@param player Entity? # whose own place is wanted too
---@param context any?
function Zone:read_leaderboard(leaderboard, count, player, context) end

---Has a leaderboard emptied. A read that this handler has asked for sees it as it ended.
---@param leaderboard string
function Zone:reset_leaderboard(leaderboard) end

---Has an HTTP request made. A `fetched` event of this name follows.
---@param name string
---@param request HttpCall
---@param context any?
function Zone:fetch(name, request, context) end

---Has a `timer` event of this name happen once, between one tick and a year from now. It
---replaces one that is waiting. The zone may have 256. They outlast a reload, but are not saved:
---a restart ends them all. To wait longer, keep a wall time in a variable, and start the timer
---again at `started`.
---@param name string
---@param seconds number
function Zone:start_timer(name, seconds) end

---Stops a timer, if it is waiting.
---@param name string
function Zone:cancel_timer(name) end

---From a handler of `writing` or `naming`, refuses the text and tells why.
---@param reason string
function Zone:refuse_text(reason) end

---From a handler of `writing`, has others read this instead. It must fit the same limits and
---keep each U+FFFC, which stands for an item. A name cannot be rewritten.
---@param text string
function Zone:rewrite_text(text) end

---Shows a line to every player. Beyond 5 in a tick, lines are dropped.
---@param text string
function Zone:announce(text) end

---Shows a notice of up to 500 characters to every player of the realm, on whichever node. Like a
---broadcast, it waits until the database has what the handler did.
---@param text string
function Zone:announce_to_realm(text) end

---Writes a line of the game's to a chat channel, and waits as `announce_to_realm` does. Beyond
---100 of the two in a second, lines are dropped.
---@param channel string
---@param text string
---whom it is about, so that those who have blocked them are spared it; `nearby`, `party` and
---`guild` need one, and mean theirs
---@param player Entity?
function Zone:write_to_channel(channel, text, player) end

---Writes a line of up to 1,000 characters to the server's log, even if the call then fails.
---Beyond 50 in a tick, lines are dropped.
---@param text string
function Zone:log(text) end

---A player's character or an NPC. Once it has left, all but `id` and `exists` fail; it never
---comes to mean anyone else. Two that mean the same one are equal.
---@class Entity
local Entity = {}

---A number that nothing else has, to keep in a variable. It lasts for one stay: a player who
---comes back has another, and after a restart no saved one means anybody.
---@return integer
function Entity:id() end

---What clients call it, for the game's own messages. Someone else may have this number later.
---@return integer
function Entity:client_id() end

---Whether it is still in the zone.
---@return boolean
function Entity:exists() end

---What it is called.
---@return string
function Entity:name() end

---Whether a player controls it.
---@return boolean
function Entity:is_player() end

---The id of its class, or of its kind of NPC.
---@return string
function Entity:kind() end

---The id of its faction, if it has one.
---@return string?
function Entity:faction() end

---A player's guild, if it is in one. Until the first `guild_changed` it is in none.
---@return Guild?
function Entity:guild() end

---Its level, from 1.
---@return integer
function Entity:level() end

---Where its feet are.
---@return Point
function Entity:position() end

---Where it looks: 0 is along +Z and 90 along +X.
---@return number
function Entity:facing() end

---The distance between its feet and another's.
---@param other Entity
---@return number
function Entity:distance_to(other) end

---Whether a player is in a trigger, which it never is if that is on another map.
---@param trigger string
---@return boolean
function Entity:is_inside(trigger) end

---Whether it has any health.
---@return boolean
function Entity:is_alive() end

---Whether it has lately hurt anyone or been hurt.
---@return boolean
function Entity:is_in_combat() end

---Whether factions and the map's rules let it attack another.
---@param other Entity
---@return boolean
function Entity:may_attack(other) end

---Its points of health.
---@return integer
function Entity:health() end

---The most health that it can have.
---@return integer
function Entity:max_health() end

---Its points of a resource.
---@param resource string
---@return integer
function Entity:resource(resource) end

---The value of an attribute, with its effects.
---@param attribute string
---@return number
function Entity:attribute(attribute) end

---How many stacks of an effect it has; 0 for none.
---@param effect string
---@return integer
function Entity:stacks(effect) end

---Hurts it, through the damage formula.
---@param amount number
---@param source Entity?
function Entity:damage(amount, source) end

---Gives it health, if it is alive.
---@param amount number
---@param source Entity?
function Entity:heal(amount, source) end

---Adds points to a resource other than health, or takes some away.
---@param resource string
---@param amount number
function Entity:restore(resource, amount) end

---Gives it a stack of an effect.
---@param effect string
---@param source Entity?
function Entity:apply_effect(effect, source) end

---Ends an effect, if it has it.
---@param effect string
function Entity:remove_effect(effect) end

---Whether it could start an ability now, given a target within reach.
---@param ability string
---@return boolean
function Entity:is_ready(ability) end

---Has it use any of the game's abilities, if costs, cooldowns, range and sight allow.
---@param ability string
---@param target Entity?
function Entity:use(ability, target) end

---Pushes it up to 30 metres away from a point; less than 0 pulls it.
---@param from Point
---@param distance number
function Entity:knock_back(from, distance) end

---Stands it on the ground near a point of the map, once that ground has loaded. It fails if the
---ground is loaded and nobody can stand there.
---@param to Point
function Entity:teleport(to) end

---Sends a player to a spawn point of a map that is not instanced, or to its first. The player is
---held still, and goes once the database has what this handler did to goods. If it cannot go, a
---`travel_failed` event follows. To the zone's own map it is only a teleport.
---@param map string
---@param spawn string?
function Entity:travel(map, spawn) end

---Sends a player into an instance of a map, as `travel` does. All who are sent with one key meet
---in one instance, while that lasts; without a key it is the party's, or the player's own. A new
---instance gets the parameters, which are values as in variables, of 2 kB together.
---@param map string
---@param key string?
---@param parameters table<string, any>?
---@param spawn string?
function Entity:enter_instance(map, key, parameters, spawn) end

---Sends a player back to where it came from, as `travel` does. It is for instances.
function Entity:leave_instance() end

---From a handler of its `departing` event, keeps a player here and tells it why.
---@param reason string
function Entity:refuse_travel(reason) end

---A player's party, if it is in one. After a login it is known from `party_changed` on.
---@return Party?
function Entity:party() end

---Gives a player experience.
---@param amount integer
function Entity:give_experience(amount) end

---A copy of one of its variables, which only scripts see. A player's are saved.
---@param name string
---@return any?
function Entity:variable(name) end

---Sets a variable to a copy of a flag, a number, text, or a list or table of those, nested up to
---8 deep; null removes it. It may have 200 variables, of 16 kB together, where each value counts
---as 8 bytes and each character as one.
---@param name string
---@param value any?
function Entity:set_variable(name, value) end

---A copy of one of the variables that a player's account has in every realm and character.
---@param name string
---@return any?
function Entity:account_variable(name) end

---Sets a variable of a player's account. The account may have as many as the player, and they
---are saved and committed with the player's own.
---@param name string
---@param value any?
function Entity:set_account_variable(name, value) end

---Has a player's score, of up to 15 digits, put on one of the realm's leaderboards.
---@param leaderboard string
---@param score integer
function Entity:submit_score(leaderboard, score) end

---One of the properties that the game declares.
---@param name string
---@return any
function Entity:property(name) end

---Sets a property to a value of its type: a flag, a number of up to 15 digits, or text of up to
---200 characters.
---@param name string
---@param value any
function Entity:set_property(name, value) end

---Has a `timer` event of this name happen to it once, between one tick and a year from now. It
---replaces one that is waiting. It may have 32. They outlast a reload, but are not saved: a
---player who logs out loses them, and a restart ends them all. To wait longer, keep a wall time
---in a variable, and start the timer again at `joined`.
---@param name string
---@param seconds number
function Entity:start_timer(name, seconds) end

---Stops one of its timers, if it is waiting.
---@param name string
function Entity:cancel_timer(name) end

---Has it say a line, which the nearest 50 players within 30 metres hear unless it is hidden.
---Beyond 50 in a tick, lines are dropped.
---@param text string
function Entity:say(text) end

---Shows a line to a player.
---@param text string
function Entity:tell(text) end

---Sends a player one of the game's own messages, whose fields must fit their declarations.
---@param message string
---@param fields table<string, any>
function Entity:send(message, fields) end

---Whether a player is in one of the rules' chat channels.
---@param channel string
---@return boolean
function Entity:is_in_channel(channel) end

---Puts a player in one of the rules' chat channels, even one that is not optional. That is
---saved, and counts whenever they meet what it requires.
---@param channel string
function Entity:join_channel(channel) end

---Takes a player out of one of the rules' chat channels. That is saved.
---@param channel string
function Entity:leave_channel(channel) end

---The id of the stage of a quest that a player is at, if they are on it.
---@param quest string
---@return string?
function Entity:quest_stage(quest) end

---Whether a player has ever completed a quest.
---@param quest string
---@return boolean
function Entity:has_completed(quest) end

---Whether a quest is available to a player, so that `start_quest` would start it.
---@param quest string
---@return boolean
function Entity:can_start_quest(quest) end

---Starts a quest for a player. If it is not available to them, nothing happens.
---@param quest string
function Entity:start_quest(quest) end

---Counts one toward a stage of a quest, if a player is there and it does not collect goods.
---@param quest string
---@param stage string
function Entity:advance_quest(quest, stage) end

---How many a player has to spend: of an item in the bag, or of a currency.
---@param goods string
---@return integer
function Entity:count(goods) end

---What a player has in the bag and then what is worn, or only the stacks of one item.
---@param item string?
---@return Stack[]
function Entity:items(item) end

---Gives a player new goods, unless they do not all fit.
---@param goods string
---@param count integer
---@return boolean
function Entity:grant(goods, count) end

---Destroys goods that a player has to spend, unless there are too few.
---@param goods string
---@param count integer
---@return boolean
function Entity:take(goods, count) end

---Takes all of a price and grants all of some goods, or does neither. Each is counts by id.
---@param price table<string, integer>
---@param goods table<string, integer>
---@return boolean
function Entity:exchange(price, goods) end

---Moves goods from one player to another. What is bound, or not tradable, stays.
---@param to Entity
---@param goods string
---@param count integer
---@return boolean
function Entity:transfer(to, goods, count) end

---Grants one unique item and gives it, or null if that is refused.
---@param item string
---@return Stack?
function Entity:grant_item(item) end

---Destroys the unique item with this id, if a player carries or wears it.
---@param id integer
---@return boolean
function Entity:take_item(id) end

---Moves the unique item with this id to another player's bag, unless it is bound.
---@param to Entity
---@param id integer
---@return boolean
function Entity:transfer_item(to, id) end

---Writes a flag, a number of up to 15 digits or text on the unique item with this id, if a
---player carries or wears it; null removes it. Whoever is shown the item sees it. An item may
---have 16 values, of 500 bytes together, where each counts as 8 bytes and each character as one.
---@param id integer
---@param name string
---@param value any?
---@return boolean
function Entity:set_item_data(id, name, value) end

---Sends a player a letter from the game, with new goods by id. Neither a full bag nor a slow
---database refuses it, so it is the way to give what is owed. The goods are split over up to 100
---letters, each of which fits an empty bag. It is an error if the player has 1,000 letters. A
---subject has up to 80 characters, and a body 1,000.
---@param subject string
---@param body string
---@param goods table<string, integer>
function Entity:mail(subject, body, goods) end

---Has a `committed` event of this name happen to a player once the database has what this
---handler did to goods and to players' variables. It does not if the player leaves before that.
---@param name string
function Entity:after_commit(name) end

---Whom an NPC most wants to attack.
---@return Entity?
function Entity:target() end

---Everyone whom an NPC is fighting, from the greatest threat down.
---@return Entity[]
function Entity:enemies() end

---Makes an NPC want to attack someone more, or less.
---@param enemy Entity
---@param amount number
function Entity:add_threat(enemy, amount) end

---Where an NPC returns to.
---@return Point
function Entity:home() end

---The state that an NPC is in.
---@return string
function Entity:state() end

---Puts a living NPC in a built-in state other than `dead`, or in one that a script adds.
---@param state string
function Entity:set_state(state) end

---Sends an NPC toward a point. A built-in state soon has other plans.
---@param goal Point
---@param run boolean
function Entity:move_to(goal, run) end

---Has an NPC stand still.
function Entity:stop() end

---From a state's handler, has the NPC do this once what the built-in state does.
function Entity:act_as_usual() end

---Takes an NPC out of the world, with no death and no reward.
function Entity:despawn() end

---Damage that is about to be dealt.
---@class Blow
---@field source Entity? # who deals it, if anyone still here does
---@field target Entity # who takes it
---@field cause string? # the ability or effect, if any
---@field school string # the kind of damage, such as `physical`
---@field amount number # what the ability, effect or script asked for
---@field critical boolean # whether the dice made it a critical hit
---@field usual number # what the built-in formula makes of it

---Why something that was asked of the realm or of another host came to nothing.
---@class Failure
---`unavailable`, `busy`, `cancelled`, `full`, `not_a_number`, `not_listed`, `too_large`, or
---`timeout`, after which it may or may not have been done
---@field reason string
---@field message string # the same, as a sentence for the log

---The guild that a player is in, and the player's place there.
---@class Guild
---@field id integer # a number that no other guild ever has, though one may take its name once it is gone
---@field name string # what it is called
---@field rank integer # from 1 for the leader's, down to that of newcomers
---@field rank_name string # what the guild's leader has called that rank

---A request to one of the hosts that the server's operator lists.
---@class HttpCall
---@field host string # its name in the setting `fetch.hosts`, which has its address
---@field path string? # what to add to that address, such as `/codes/é`. The server escapes it.
---@field query table<string, any>? # flags, numbers or text, by name. The server escapes them.
---@field body any? # up to 64 kB: text, which is sent as it is, or any other value, which is sent as JSON
---`GET`, `HEAD`, `POST`, `PUT`, `PATCH` or `DELETE`; without one, `POST` if there is a body and
---otherwise `GET`
---@field method string?
---@field headers table<string, string>? # up to 16, of printable ASCII

---What the rules say of a kind of item.
---@class ItemKind
---@field name string # what players see
---@field rarity string? # the id of its rarity, if it has one
---@field data table<string, string> # the game's own, from the key of that name

---A player's party, as it is now.
---@class Party
---@field id integer # the same for all its members, and never another party's
---@field leader string # the leader's name
---@field members string[] # the names of all, wherever they are, in the order in which they joined
---@field here Entity[] # those who are in this zone, the player too
---@field role string? # what the group finder gave the player, if anything

---A place in the world.
---@class Point
---@field x number # metres along X
---@field y number # metres up
---@field z number # metres along Z

---Why goods were not granted, taken or moved. The reason is `changed` if the player has no item
---with that id, and `busy` while the database is behind.
---@class Refusal
---@field reason string # `cannot_pay`, `no_room`, `too_rich`, `bound`, `changed`, `busy` or `unavailable`
---@field message string # the same, as a sentence for the player whose deed set the handler off

---A copy of what lies in one of a player's slots.
---@class Stack
---@field item string # the id of its kind
---@field amount integer # how many there are
---@field id integer? # what no other item has ever had, if it is unique: of a kind that does not stack
---@field bag_slot integer? # where it is in the bag, from 0, unless it is worn
---@field gear_slot string? # where it is worn, if it is
---@field bound boolean # whether it can no longer change hands
---@field rolls table<string, integer> # what was drawn for it, by attribute
---@field wear integer # the durability that it has lost
---@field enhancement integer # how often it has been enhanced
---@field data table<string, any> # what scripts have written on it

---A character's place on a leaderboard.
---@class Standing
---@field rank integer # from 1; those with the same score share one
---@field name string # what the character is called
---@field score integer # as the leaderboard keeps it

---The zone has started, and its saved variables are back. It has no subject.
---@class Started

---These scripts have just replaced others. It has no subject.
---@class Reloaded

---A player has come in. The subject is their class.
---@class Joined
---@field player Entity # who came

---A player is about to go, and will then be saved. The subject is their class.
---@class Leaving
---@field player Entity # who goes

---A player who meets a map's conditions is about to set out for another zone. The handler may
---charge for that, or call `refuse_travel`; if it fails, the player stays. The subject is the
---map.
---@class Departing
---@field player Entity # who would go
---@field map string? # where to, unless that is another layer or back from an instance
---@field portal string? # the one that it walked into, if it did

---A player who was to go to another zone stays, and has been told why. The subject is the map.
---@class TravelFailed
---@field player Entity # who stays
---@field map string? # where it was to go, unless that was another layer or back from an instance
---@field portal string? # the one that it walked into, if it did
---@field reason string # `not_allowed`, `full`, `no_such_place` or `unavailable`

---A player's guild or rank is not what the zone knew. That is also so a moment after a member
---has come in, since a zone learns of guilds only then. The subject is their class.
---@class GuildChanged
---@field player Entity # whose `guild` has changed

---An NPC has appeared. The subject is its kind.
---@class Spawned
---@field npc Entity # who appeared
---@field summoner Entity? # who called it, if a script did

---An NPC has gone into another state. The subject is its kind.
---@class StateChanged
---@field npc Entity # who changed
---@field previous string # the state that it left
---@field state string # the state that it is in

---An ability has gone off. The subject is the ability.
---@class Used
---@field user Entity # who used it
---@field ability string # its id
---@field target Entity? # whom it was aimed at
---@field point Point # where it was aimed

---An ability has reached someone. The subject is the ability.
---@class Hit
---@field user Entity? # who used it, if still here
---@field ability string # its id
---@field target Entity # whom it reached

---Someone has been hurt. The subject is their class or kind.
---@class Damaged
---@field target Entity # who was hurt
---@field source Entity? # by whom
---@field amount integer # the health that they lost
---@field cause string? # the ability or effect

---Someone has died. The subject is their class or kind.
---@class Died
---@field victim Entity # who died
---@field killer Entity? # who dealt the last blow

---A player has helped to kill an NPC, and earned its reward. The subject is the NPC's kind.
---@class Defeated
---@field npc Entity # who died
---@field player Entity # who helped

---A player has come back to life. The subject is their class.
---@class Respawned
---@field player Entity # who came back

---A player has joined or left a party, or its party has other members or another leader. The
---subject is their class.
---@class PartyChanged
---@field player Entity # each member in this zone, in turn

---A player has gained a level. The subject is their class.
---@class LevelledUp
---@field player Entity # who gained it
---@field level integer # the new level

---Someone has been given an effect that they lacked. The subject is the effect.
---@class EffectStarted
---@field target Entity # who bears it
---@field effect string # its id
---@field source Entity? # who gave it

---An effect has run out or been removed. The subject is the effect.
---@class EffectEnded
---@field target Entity # who bore it
---@field effect string # its id

---A player has walked into a trigger. The subject is the trigger.
---@class Entered
---@field player Entity # who walked in
---@field trigger string # its name

---A player has left a trigger. The subject is the trigger.
---@class Exited
---@field player Entity # who left
---@field trigger string # its name

---A player has used a door, a chest or a node. The subject is the object's kind.
---@class Interacted
---@field player Entity # who used it
---@field object string # its name
---@field kind string # its kind

---A player has spoken to an NPC. The subject is the NPC's kind.
---@class Talked
---@field player Entity # who spoke
---@field npc Entity # to whom

---A player has picked an answer that has a signal. The subject is the signal.
---@class Chose
---@field player Entity # who answered
---@field npc Entity # to whom
---@field signal string # the choice's signal

---A player has started a quest, or come to its next stage. The subject is the quest. One who
---abandons the quest and starts it again comes to each stage again.
---@class StageReached
---@field player Entity # who is on it
---@field quest string # its id
---@field stage string # the stage's id

---A player has completed a quest. The subject is the quest.
---@class QuestCompleted
---@field player Entity # who completed it
---@field quest string # its id

---The database has it that a player has gained goods. The subject is the item or currency.
---@class Gained
---@field player Entity # who gained them
---@field goods string # their id
---@field amount integer # how many
---@field reason string # as in the ledger, such as `loot`, `buy` or `script`

---The database has it that a player has parted with goods. The subject is the item or currency.
---@class Lost
---@field player Entity # who had them
---@field goods string # their id
---@field amount integer # how many
---@field reason string # as in the ledger, such as `use`, `sell` or `trade`

---A player has used an item, which is gone unless it keeps. What the handler does is in the same
---commit as that. The subject is the item.
---@class ItemUsed
---@field player Entity # who used it
---@field item string # its kind
---@field id integer? # its own, if it is unique
---@field data table<string, any> # what scripts had written on it
---@field target Entity? # whom it was aimed at

---The database has it that a player has put something on. The subject is the item.
---@class Equipped
---@field player Entity # who wears it
---@field item string # its kind
---@field slot string # the gear slot
---@field id integer? # its own, if it is unique

---The database has it that a player no longer wears something. The subject is the item.
---@class Unequipped
---@field player Entity # who wore it
---@field item string # its kind
---@field slot string # the gear slot
---@field id integer? # its own, if it is unique

---The database has how a player's try at enhancing an item went. The subject is the item.
---@class Enhanced
---@field player Entity # who tried
---@field item string # its kind
---@field id integer # its own
---@field outcome string # `raised`, `kept`, `lowered` or `destroyed`
---@field enhancement integer # the step that it is at, or was at when it was destroyed

---The database has what a handler did that called `after_commit`. The subject is the name.
---@class Committed
---@field player Entity # for whom it was called
---@field name string # what it was given

---A write that this zone asked for has been done, or has failed. The subject is the variable.
---@class RealmWritten
---@field name string # the variable's
---@field applied boolean # false if it failed, or if the variable did not hold what was expected
---@field value any? # what the variable held just afterwards, unless it failed
---@field failure Failure? # why it did, if it did
---@field context any? # as it was given

---This zone's copy of one of the realm's variables has changed. Writes that come close together
---may be told as one. The subject is the variable.
---@class RealmChanged
---@field name string # the variable's
---@field value any? # what it holds
---@field previous any? # what the copy held before

---A zone of the realm has called `broadcast`. The subject is the name.
---@class Broadcast
---@field name string # as it was given
---@field data any? # as it was given
---@field map string # the sender's

---One of the rules' schedules has come round. The subject is the schedule.
---@class Scheduled
---@field name string # its id
---@field time number # the wall time for which it was due

---The answer to `read_leaderboard` has come. The subject is the leaderboard.
---@class LeaderboardRead
---@field leaderboard string # its id
---@field top Standing[] # its first places, in order; of those who tie, the earlier comes first
---@field player Entity? # who was asked about, if still here
---@field own Standing? # that player's place, if they have one
---@field failure Failure? # why it could not be read, if it could not
---@field context any? # as it was given

---An HTTP request has been answered, or has failed. The subject is the name.
---@class Fetched
---@field name string # what `fetch` was given
---@field status integer # the answer's, such as 200 or 404; 0 if it failed
---@field body string # the answer's, as text
---@field json any? # the same as a value, without its nulls, if the answer is of that type
---@field failure Failure? # why there is no answer, if there is none
---@field context any? # as it was given

---A timer has run out. The subject is the timer's name.
---@class Timer
---@field name string # what it was started as
---@field entity Entity? # whose it is, unless it is the zone's

---A player has run one of the rules' slash commands. The subject is the command.
---@class Command
---@field player Entity # who ran it
---@field name string # its id
---@field arguments string # the rest of the line, which has passed the mute and the word filter
---@field words string[] # the same, split at its spaces

---A player has written something that others are to read. The handler may call `refuse_text` or
---`rewrite_text`; if it fails, the text is refused. The subject is the use.
---@class Writing
---@field player Entity # who wrote it
---`chat`, `whisper`, `command`, `mail_subject`, `mail_body`, `message`, `guild_name`,
---`rank_name`, `guild_motd` or `guild_note`
---@field use string
---@field text string # as the word filter and any earlier handler have left it
---@field channel string? # that of a line of chat, or the name of a message

---Someone is about to make a character. The handler may call `refuse_text`; if it fails, the
---name is refused. It needs `text.scriptedNames` in the rules. The subject is the use.
---@class Naming
---@field use string # `character_name` or `family_name`
---@field name string # as it would be stored

---A player has sent one of the game's own messages. The subject is the message's name.
---@class Message
---@field player Entity # who sent it
---@field name string # its name in the rules
---@field fields table<string, any> # its values, which fit their declarations

---Calls a handler at each event of a type, or only at those about a subject.
---@overload fun(event: "started", handler: fun(zone: Zone, event: Started))
---@overload fun(event: "started", subject: string, handler: fun(zone: Zone, event: Started))
---@overload fun(event: "reloaded", handler: fun(zone: Zone, event: Reloaded))
---@overload fun(event: "reloaded", subject: string, handler: fun(zone: Zone, event: Reloaded))
---@overload fun(event: "joined", handler: fun(zone: Zone, event: Joined))
---@overload fun(event: "joined", subject: string, handler: fun(zone: Zone, event: Joined))
---@overload fun(event: "leaving", handler: fun(zone: Zone, event: Leaving))
---@overload fun(event: "leaving", subject: string, handler: fun(zone: Zone, event: Leaving))
---@overload fun(event: "departing", handler: fun(zone: Zone, event: Departing))
---@overload fun(event: "departing", subject: string, handler: fun(zone: Zone, event: Departing))
---@overload fun(event: "travel_failed", handler: fun(zone: Zone, event: TravelFailed))
---@overload fun(event: "travel_failed", subject: string, handler: fun(zone: Zone, event: TravelFailed))
---@overload fun(event: "guild_changed", handler: fun(zone: Zone, event: GuildChanged))
---@overload fun(event: "guild_changed", subject: string, handler: fun(zone: Zone, event: GuildChanged))
---@overload fun(event: "spawned", handler: fun(zone: Zone, event: Spawned))
---@overload fun(event: "spawned", subject: string, handler: fun(zone: Zone, event: Spawned))
---@overload fun(event: "state_changed", handler: fun(zone: Zone, event: StateChanged))
---@overload fun(event: "state_changed", subject: string, handler: fun(zone: Zone, event: StateChanged))
---@overload fun(event: "used", handler: fun(zone: Zone, event: Used))
---@overload fun(event: "used", subject: string, handler: fun(zone: Zone, event: Used))
---@overload fun(event: "hit", handler: fun(zone: Zone, event: Hit))
---@overload fun(event: "hit", subject: string, handler: fun(zone: Zone, event: Hit))
---@overload fun(event: "damaged", handler: fun(zone: Zone, event: Damaged))
---@overload fun(event: "damaged", subject: string, handler: fun(zone: Zone, event: Damaged))
---@overload fun(event: "died", handler: fun(zone: Zone, event: Died))
---@overload fun(event: "died", subject: string, handler: fun(zone: Zone, event: Died))
---@overload fun(event: "defeated", handler: fun(zone: Zone, event: Defeated))
---@overload fun(event: "defeated", subject: string, handler: fun(zone: Zone, event: Defeated))
---@overload fun(event: "respawned", handler: fun(zone: Zone, event: Respawned))
---@overload fun(event: "respawned", subject: string, handler: fun(zone: Zone, event: Respawned))
---@overload fun(event: "party_changed", handler: fun(zone: Zone, event: PartyChanged))
---@overload fun(event: "party_changed", subject: string, handler: fun(zone: Zone, event: PartyChanged))
---@overload fun(event: "levelled_up", handler: fun(zone: Zone, event: LevelledUp))
---@overload fun(event: "levelled_up", subject: string, handler: fun(zone: Zone, event: LevelledUp))
---@overload fun(event: "effect_started", handler: fun(zone: Zone, event: EffectStarted))
---@overload fun(event: "effect_started", subject: string, handler: fun(zone: Zone, event: EffectStarted))
---@overload fun(event: "effect_ended", handler: fun(zone: Zone, event: EffectEnded))
---@overload fun(event: "effect_ended", subject: string, handler: fun(zone: Zone, event: EffectEnded))
---@overload fun(event: "entered", handler: fun(zone: Zone, event: Entered))
---@overload fun(event: "entered", subject: string, handler: fun(zone: Zone, event: Entered))
---@overload fun(event: "exited", handler: fun(zone: Zone, event: Exited))
---@overload fun(event: "exited", subject: string, handler: fun(zone: Zone, event: Exited))
---@overload fun(event: "interacted", handler: fun(zone: Zone, event: Interacted))
---@overload fun(event: "interacted", subject: string, handler: fun(zone: Zone, event: Interacted))
---@overload fun(event: "talked", handler: fun(zone: Zone, event: Talked))
---@overload fun(event: "talked", subject: string, handler: fun(zone: Zone, event: Talked))
---@overload fun(event: "chose", handler: fun(zone: Zone, event: Chose))
---@overload fun(event: "chose", subject: string, handler: fun(zone: Zone, event: Chose))
---@overload fun(event: "stage_reached", handler: fun(zone: Zone, event: StageReached))
---@overload fun(event: "stage_reached", subject: string, handler: fun(zone: Zone, event: StageReached))
---@overload fun(event: "quest_completed", handler: fun(zone: Zone, event: QuestCompleted))
---@overload fun(event: "quest_completed", subject: string, handler: fun(zone: Zone, event: QuestCompleted))
---@overload fun(event: "gained", handler: fun(zone: Zone, event: Gained))
---@overload fun(event: "gained", subject: string, handler: fun(zone: Zone, event: Gained))
---@overload fun(event: "lost", handler: fun(zone: Zone, event: Lost))
---@overload fun(event: "lost", subject: string, handler: fun(zone: Zone, event: Lost))
---@overload fun(event: "item_used", handler: fun(zone: Zone, event: ItemUsed))
---@overload fun(event: "item_used", subject: string, handler: fun(zone: Zone, event: ItemUsed))
---@overload fun(event: "equipped", handler: fun(zone: Zone, event: Equipped))
---@overload fun(event: "equipped", subject: string, handler: fun(zone: Zone, event: Equipped))
---@overload fun(event: "unequipped", handler: fun(zone: Zone, event: Unequipped))
---@overload fun(event: "unequipped", subject: string, handler: fun(zone: Zone, event: Unequipped))
---@overload fun(event: "enhanced", handler: fun(zone: Zone, event: Enhanced))
---@overload fun(event: "enhanced", subject: string, handler: fun(zone: Zone, event: Enhanced))
---@overload fun(event: "committed", handler: fun(zone: Zone, event: Committed))
---@overload fun(event: "committed", subject: string, handler: fun(zone: Zone, event: Committed))
---@overload fun(event: "realm_written", handler: fun(zone: Zone, event: RealmWritten))
---@overload fun(event: "realm_written", subject: string, handler: fun(zone: Zone, event: RealmWritten))
---@overload fun(event: "realm_changed", handler: fun(zone: Zone, event: RealmChanged))
---@overload fun(event: "realm_changed", subject: string, handler: fun(zone: Zone, event: RealmChanged))
---@overload fun(event: "broadcast", handler: fun(zone: Zone, event: Broadcast))
---@overload fun(event: "broadcast", subject: string, handler: fun(zone: Zone, event: Broadcast))
---@overload fun(event: "scheduled", handler: fun(zone: Zone, event: Scheduled))
---@overload fun(event: "scheduled", subject: string, handler: fun(zone: Zone, event: Scheduled))
---@overload fun(event: "leaderboard_read", handler: fun(zone: Zone, event: LeaderboardRead))
---@overload fun(event: "leaderboard_read", subject: string, handler: fun(zone: Zone, event: LeaderboardRead))
---@overload fun(event: "fetched", handler: fun(zone: Zone, event: Fetched))
---@overload fun(event: "fetched", subject: string, handler: fun(zone: Zone, event: Fetched))
---@overload fun(event: "timer", handler: fun(zone: Zone, event: Timer))
---@overload fun(event: "timer", subject: string, handler: fun(zone: Zone, event: Timer))
---@overload fun(event: "command", handler: fun(zone: Zone, event: Command))
---@overload fun(event: "command", subject: string, handler: fun(zone: Zone, event: Command))
---@overload fun(event: "writing", handler: fun(zone: Zone, event: Writing))
---@overload fun(event: "writing", subject: string, handler: fun(zone: Zone, event: Writing))
---@overload fun(event: "naming", handler: fun(zone: Zone, event: Naming))
---@overload fun(event: "naming", subject: string, handler: fun(zone: Zone, event: Naming))
---@overload fun(event: "message", handler: fun(zone: Zone, event: Message))
---@overload fun(event: "message", subject: string, handler: fun(zone: Zone, event: Message))
function on(event, subject, handler) end

---Replaces one state of a kind of NPC: `idle`, `patrol`, `chase`, `attack`, `flee`, `return` or
---`dead`. Any other name adds a state. While an NPC is awake and in the state, the handler is
---called five times a second.
---@param npc string
---@param name string
---@param handler fun(zone: Zone, npc: Entity)
function state(npc, name, handler) end

---Replaces the damage formula. It may read, log and draw random numbers, but change nothing.
---Less than 0 counts as 0. If it fails, the usual damage is dealt.
---@param formula fun(zone: Zone, blow: Blow): number
function damage_formula(formula) end
