# Throng's game API, for editors. `throng stubs` writes this file.

from collections.abc import Callable
from typing import Any, Literal, NamedTuple, TypeAlias, TypeVar, overload

_T = TypeVar("_T")
_Handler: TypeAlias = Callable[[Zone, _T], object]
_Decorator: TypeAlias = Callable[[_Handler[_T]], _Handler[_T]]

class ScriptError(Exception):
    """The server refused what a script asked of it."""

class Zone:
    """One running copy of a map."""

    def map(self) -> str:
        """The name of its map."""

    def layer(self) -> int:
        """Which of its map's layers it is, from 1; 0 if it is an instance."""

    def instance(self) -> int:
        """A number that no other instance has or will have; 0 if it is a layer."""

    def parameter(self, name: str) -> Any:
        """A copy of one of the values that an instance was opened with."""

    def time(self) -> float:
        """Seconds since it started. A restart sets it back, so save only wall times."""

    def wall_time(self) -> float:
        """Seconds since 1970 began in UTC, good to about a second."""

    def random(self) -> float:
        """A number from 0 up to but not including 1, which a replay draws again."""

    def random_integer(self, least: int, most: int) -> int:
        """A whole number from `least` to `most`, both included."""

    def players(self) -> list[Entity]:
        """Every player, in order of client id."""

    def npcs(self, kind: str) -> list[Entity]:
        """Every NPC of a kind, living or dead, in order of client id."""

    def entity(self, id: int) -> Entity | None:
        """The entity with this id, if it is still here."""

    def entity_by_client_id(self, client_id: int) -> Entity | None:
        """The entity that clients now call by this number, unless it is hidden from them."""

    def entities_within(self, centre: Point, radius: float) -> list[Entity]:
        """Every player and NPC whose feet are within a radius of a point, in order of client id,
        the dead and the hidden too. The radius is at most 1,000."""

    def has_line_of_sight(self, from_: Point, to: Point) -> bool:
        """Whether no part of the map lies between two points, which are at most 1,000 apart.
        Ground that is not loaded is in the way."""

    def ground_near(self, point: Point) -> Point | None:
        """The nearest place to stand within a few metres of a point, if that ground is
        loaded."""

    def spawn_point(self, name: str) -> Point:
        """The middle of one of the map's spawn points."""

    def spawn(self, npc: str, at: Point, summoner: Entity | None = None) -> None:
        """Puts an NPC on the ground near a point. It does not come back when it dies, or after a
        restart. Ground that is not loaded is sent for, and the NPC appears once it has come;
        1,000 may wait, for 30 seconds each. If it cannot appear, the call does not fail, and the
        log says why.

        `summoner`: whose enemies it takes over; it goes when they die, give up or leave."""

    def is_open(self, object: str) -> bool:
        """Whether one of the map's objects is open."""

    def set_open(self, object: str, open: bool) -> None:
        """Opens or shuts one of the map's objects."""

    def item_kind(self, item: str) -> ItemKind:
        """What the rules say of a kind of item."""

    def refusal(self) -> Refusal | None:
        """Why this handler's latest call for goods was refused; null if it was not."""

    def draw_loot(self, table: str, player: Entity | None = None) -> dict[str, int]:
        """Draws a loot table, and gives counts by id to grant, mail or drop. It makes nothing
        itself.

        `player`: whom its conditions are about; without one, entries that have any are left
        out."""

    def drop(self, at: Point, goods: str, count: int, owner: Entity | None = None) -> None:
        """Lays loot on the ground, until it is picked up or expires. If the handler has changed
        a player's goods or saved state, or follows the use of an item or an object, a completed
        quest or a new level, it falls after a commit, and not at all if those players have left
        by then.

        `owner`: the only player who sees it; without one, anyone may take it."""

    def variable(self, name: str) -> Any:
        """A copy of one of the zone's variables. They are saved within five seconds of a
        change."""

    def set_variable(self, name: str, value: Any = None) -> None:
        """Sets a variable to a copy of a flag, a number, text, or a list or table of those,
        nested up to 8 deep; null removes it. The zone may have 1,000 variables, of 256 kB
        together, where each value counts as 8 bytes and each character as one."""

    def realm_variable(self, name: str) -> Any:
        """One of the realm's variables, from a copy that is up to a second old. A write shows in
        it by the time of its `realm_written` event, and not in the handler that asks for it."""

    def set_realm_variable(self, name: str, value: Any = None, context: Any = None) -> None:
        """Has one of the realm's variables set to a value of up to 16 kB; null removes it. The
        realm may have 1,000 variables, of 256 kB together. A `realm_written` event follows.

        `context`: any value of up to 1 kB, which that event gives back."""

    def add_to_realm_variable(self, name: str, amount: int, context: Any = None) -> None:
        """Has an amount added to one of the realm's variables, which counts as 0 if it is not
        set. No other zone's write is lost by it. A `realm_written` event follows."""

    def compare_and_set_realm_variable(self, name: str, expected: Any = None, value: Any = None, context: Any = None) -> None:
        """Has one of the realm's variables set, if it then holds what is expected; null stands
        for not set. Of zones that race, one wins. A `realm_written` event says whether this one
        did."""

    def broadcast(self, name: str, data: Any = None, map: str | None = None) -> None:
        """Has a `broadcast` event happen in every running zone of the realm, this one too, at
        most once in each. Beyond 100 in a second, broadcasts are dropped.

        `data`: any value of up to 4 kB.

        `map`: only in the zones of this map."""

    def next_time(self, schedule: str) -> float:
        """The wall time at which a schedule next comes round. It counts as a search."""

    def read_leaderboard(self, leaderboard: str, count: int, player: Entity | None = None, context: Any = None) -> None:
        """Asks for up to 100 of a leaderboard's first places. A `leaderboard_read` event
        follows.

        `player`: whose own place is wanted too."""

    def reset_leaderboard(self, leaderboard: str) -> None:
        """Has a leaderboard emptied. A read that this handler has asked for sees it as it
        ended."""

    def fetch(self, name: str, request: HttpCall, context: Any = None) -> None:
        """Has an HTTP request made. A `fetched` event of this name follows."""

    def start_timer(self, name: str, seconds: float) -> None:
        """Has a `timer` event of this name happen once, between one tick and a year from now. It
        replaces one that is waiting. The zone may have 256. They outlast a reload, but are not
        saved: a restart ends them all. To wait longer, keep a wall time in a variable, and start
        the timer again at `started`."""

    def cancel_timer(self, name: str) -> None:
        """Stops a timer, if it is waiting."""

    def refuse_text(self, reason: str) -> None:
        """From a handler of `writing` or `naming`, refuses the text and tells why."""

    def rewrite_text(self, text: str) -> None:
        """From a handler of `writing`, has others read this instead. It must fit the same limits
        and keep each U+FFFC, which stands for an item. A name cannot be rewritten."""

    def announce(self, text: str) -> None:
        """Shows a line to every player. Beyond 5 in a tick, lines are dropped."""

    def announce_to_realm(self, text: str) -> None:
        """Shows a notice of up to 500 characters to every player of the realm, on whichever
        node. Like a broadcast, it waits until the database has what the handler did."""

    def write_to_channel(self, channel: str, text: str, player: Entity | None = None) -> None:
        """Writes a line of the game's to a chat channel, and waits as `announce_to_realm` does.
        Beyond 100 of the two in a second, lines are dropped.

        `player`: whom it is about, so that those who have blocked them are spared it; `nearby`,
        `party` and `guild` need one, and mean theirs."""

    def log(self, text: str) -> None:
        """Writes a line of up to 1,000 characters to the server's log, even if the call then
        fails. Beyond 50 in a tick, lines are dropped."""

class Entity:
    """A player's character or an NPC. Once it has left, all but `id` and `exists` fail; it never
    comes to mean anyone else. Two that mean the same one are equal."""

    def id(self) -> int:
        """A number that nothing else has, to keep in a variable. It lasts for one stay: a player
        who comes back has another, and after a restart no saved one means anybody."""

    def client_id(self) -> int:
        """What clients call it, for the game's own messages. Someone else may have this number
        later."""

    def exists(self) -> bool:
        """Whether it is still in the zone."""

    def name(self) -> str:
        """What it is called."""

    def is_player(self) -> bool:
        """Whether a player controls it."""

    def kind(self) -> str:
        """The id of its class, or of its kind of NPC."""

    def faction(self) -> str | None:
        """The id of its faction, if it has one."""

    def guild(self) -> Guild | None:
        """A player's guild, if it is in one. Until the first `guild_changed` it is in none."""

    def level(self) -> int:
        """Its level, from 1."""

    def position(self) -> Point:
        """Where its feet are."""

    def facing(self) -> float:
        """Where it looks: 0 is along +Z and 90 along +X."""

    def distance_to(self, other: Entity) -> float:
        """The distance between its feet and another's."""

    def is_inside(self, trigger: str) -> bool:
        """Whether a player is in a trigger, which it never is if that is on another map."""

    def is_alive(self) -> bool:
        """Whether it has any health."""

    def is_in_combat(self) -> bool:
        """Whether it has lately hurt anyone or been hurt."""

    def may_attack(self, other: Entity) -> bool:
        """Whether factions and the map's rules let it attack another."""

    def health(self) -> int:
        """Its points of health."""

    def max_health(self) -> int:
        """The most health that it can have."""

    def resource(self, resource: str) -> int:
        """Its points of a resource."""

    def attribute(self, attribute: str) -> float:
        """The value of an attribute, with its effects."""

    def stacks(self, effect: str) -> int:
        """How many stacks of an effect it has; 0 for none."""

    def damage(self, amount: float, source: Entity | None = None) -> None:
        """Hurts it, through the damage formula."""

    def heal(self, amount: float, source: Entity | None = None) -> None:
        """Gives it health, if it is alive."""

    def restore(self, resource: str, amount: float) -> None:
        """Adds points to a resource other than health, or takes some away."""

    def apply_effect(self, effect: str, source: Entity | None = None) -> None:
        """Gives it a stack of an effect."""

    def remove_effect(self, effect: str) -> None:
        """Ends an effect, if it has it."""

    def is_ready(self, ability: str) -> bool:
        """Whether it could start an ability now, given a target within reach."""

    def use(self, ability: str, target: Entity | None = None) -> None:
        """Has it use any of the game's abilities, if costs, cooldowns, range and sight allow."""

    def knock_back(self, from_: Point, distance: float) -> None:
        """Pushes it up to 30 metres away from a point; less than 0 pulls it."""

    def teleport(self, to: Point) -> None:
        """Stands it on the ground near a point of the map, once that ground has loaded. It fails
        if the ground is loaded and nobody can stand there."""

    def travel(self, map: str, spawn: str | None = None) -> None:
        """Sends a player to a spawn point of a map that is not instanced, or to its first. The
        player is held still, and goes once the database has what this handler did to goods. If
        it cannot go, a `travel_failed` event follows. To the zone's own map it is only a
        teleport."""

    def enter_instance(self, map: str, key: str | None = None, parameters: dict[str, Any] | None = None, spawn: str | None = None) -> None:
        """Sends a player into an instance of a map, as `travel` does. All who are sent with one
        key meet in one instance, while that lasts; without a key it is the party's, or the
        player's own. A new instance gets the parameters, which are values as in variables, of 2
        kB together."""

    def leave_instance(self) -> None:
        """Sends a player back to where it came from, as `travel` does. It is for instances."""

    def refuse_travel(self, reason: str) -> None:
        """From a handler of its `departing` event, keeps a player here and tells it why."""

    def party(self) -> Party | None:
        """A player's party, if it is in one. After a login it is known from `party_changed`
        on."""

    def give_experience(self, amount: int) -> None:
        """Gives a player experience."""

    def variable(self, name: str) -> Any:
        """A copy of one of its variables, which only scripts see. A player's are saved."""

    def set_variable(self, name: str, value: Any = None) -> None:
        """Sets a variable to a copy of a flag, a number, text, or a list or table of those,
        nested up to 8 deep; null removes it. It may have 200 variables, of 16 kB together, where
        each value counts as 8 bytes and each character as one."""

    def account_variable(self, name: str) -> Any:
        """A copy of one of the variables that a player's account has in every realm and
        character."""

    def set_account_variable(self, name: str, value: Any = None) -> None:
        """Sets a variable of a player's account. The account may have as many as the player, and
        they are saved and committed with the player's own."""

    def submit_score(self, leaderboard: str, score: int) -> None:
        """Has a player's score, of up to 15 digits, put on one of the realm's leaderboards."""

    def property(self, name: str) -> Any:
        """One of the properties that the game declares."""

    def set_property(self, name: str, value: Any) -> None:
        """Sets a property to a value of its type: a flag, a number of up to 15 digits, or text
        of up to 200 characters."""

    def start_timer(self, name: str, seconds: float) -> None:
        """Has a `timer` event of this name happen to it once, between one tick and a year from
        now. It replaces one that is waiting. It may have 32. They outlast a reload, but are not
        saved: a player who logs out loses them, and a restart ends them all. To wait longer,
        keep a wall time in a variable, and start the timer again at `joined`."""

    def cancel_timer(self, name: str) -> None:
        """Stops one of its timers, if it is waiting."""

    def say(self, text: str) -> None:
        """Has it say a line, which the nearest 50 players within 30 metres hear unless it is
        hidden. Beyond 50 in a tick, lines are dropped."""

    def tell(self, text: str) -> None:
        """Shows a line to a player."""

    def send(self, message: str, fields: dict[str, Any]) -> None:
        """Sends a player one of the game's own messages, whose fields must fit their
        declarations."""

    def is_in_channel(self, channel: str) -> bool:
        """Whether a player is in one of the rules' chat channels."""

    def join_channel(self, channel: str) -> None:
        """Puts a player in one of the rules' chat channels, even one that is not optional. That
        is saved, and counts whenever they meet what it requires."""

    def leave_channel(self, channel: str) -> None:
        """Takes a player out of one of the rules' chat channels. That is saved."""

    def quest_stage(self, quest: str) -> str | None:
        """The id of the stage of a quest that a player is at, if they are on it."""

    def has_completed(self, quest: str) -> bool:
        """Whether a player has ever completed a quest."""

    def can_start_quest(self, quest: str) -> bool:
        """Whether a quest is available to a player, so that `start_quest` would start it."""

    def start_quest(self, quest: str) -> None:
        """Starts a quest for a player. If it is not available to them, nothing happens."""

    def advance_quest(self, quest: str, stage: str) -> None:
        """Counts one toward a stage of a quest, if a player is there and it does not collect
        goods."""

    def count(self, goods: str) -> int:
        """How many a player has to spend: of an item in the bag, or of a currency."""

    def items(self, item: str | None = None) -> list[Stack]:
        """What a player has in the bag and then what is worn, or only the stacks of one item."""

    def grant(self, goods: str, count: int) -> bool:
        """Gives a player new goods, unless they do not all fit."""

    def take(self, goods: str, count: int) -> bool:
        """Destroys goods that a player has to spend, unless there are too few."""

    def exchange(self, price: dict[str, int], goods: dict[str, int]) -> bool:
        """Takes all of a price and grants all of some goods, or does neither. Each is counts by
        id."""

    def transfer(self, to: Entity, goods: str, count: int) -> bool:
        """Moves goods from one player to another. What is bound, or not tradable, stays."""

    def grant_item(self, item: str) -> Stack | None:
        """Grants one unique item and gives it, or null if that is refused."""

    def take_item(self, id: int) -> bool:
        """Destroys the unique item with this id, if a player carries or wears it."""

    def transfer_item(self, to: Entity, id: int) -> bool:
        """Moves the unique item with this id to another player's bag, unless it is bound."""

    def set_item_data(self, id: int, name: str, value: Any = None) -> bool:
        """Writes a flag, a number of up to 15 digits or text on the unique item with this id, if
        a player carries or wears it; null removes it. Whoever is shown the item sees it. An item
        may have 16 values, of 500 bytes together, where each counts as 8 bytes and each
        character as one."""

    def mail(self, subject: str, body: str, goods: dict[str, int]) -> None:
        """Sends a player a letter from the game, with new goods by id. Neither a full bag nor a
        slow database refuses it, so it is the way to give what is owed. The goods are split over
        up to 100 letters, each of which fits an empty bag. It is an error if the player has
        1,000 letters. A subject has up to 80 characters, and a body 1,000."""

    def after_commit(self, name: str) -> None:
        """Has a `committed` event of this name happen to a player once the database has what
        this handler did to goods and to players' variables. It does not if the player leaves
        before that."""

    def target(self) -> Entity | None:
        """Whom an NPC most wants to attack."""

    def enemies(self) -> list[Entity]:
        """Everyone whom an NPC is fighting, from the greatest threat down."""

    def add_threat(self, enemy: Entity, amount: float) -> None:
        """Makes an NPC want to attack someone more, or less."""

    def home(self) -> Point:
        """Where an NPC returns to."""

    def state(self) -> str:
        """The state that an NPC is in."""

    def set_state(self, state: str) -> None:
        """Puts a living NPC in a built-in state other than `dead`, or in one that a script
        adds."""

    def move_to(self, goal: Point, run: bool) -> None:
        """Sends an NPC toward a point. A built-in state soon has other plans."""

    def stop(self) -> None:
        """Has an NPC stand still."""

    def act_as_usual(self) -> None:
        """From a state's handler, has the NPC do this once what the built-in state does."""

    def despawn(self) -> None:
        """Takes an NPC out of the world, with no death and no reward."""

class Blow(NamedTuple):
    """Damage that is about to be dealt."""
    source: Entity | None
    """who deals it, if anyone still here does"""
    target: Entity
    """who takes it"""
    cause: str | None
    """the ability or effect, if any"""
    school: str
    """the kind of damage, such as `physical`"""
    amount: float
    """what the ability, effect or script asked for"""
    critical: bool
    """whether the dice made it a critical hit"""
    usual: float
    """what the built-in formula makes of it"""

class Failure(NamedTuple):
    """Why something that was asked of the realm or of another host came to nothing."""
    reason: str
    """`unavailable`, `busy`, `cancelled`, `full`, `not_a_number`, `not_listed`, `too_large`, or
    `timeout`, after which it may or may not have been done"""
    message: str
    """the same, as a sentence for the log"""

class Guild(NamedTuple):
    """The guild that a player is in, and the player's place there."""
    id: int
    """a number that no other guild ever has, though one may take its name once it is gone"""
    name: str
    """what it is called"""
    rank: int
    """from 1 for the leader's, down to that of newcomers"""
    rank_name: str
    """what the guild's leader has called that rank"""

class HttpCall(NamedTuple):
    """A request to one of the hosts that the server's operator lists."""
    host: str
    """its name in the setting `fetch.hosts`, which has its address"""
    path: str | None = None
    """what to add to that address, such as `/codes/é`. The server escapes it."""
    query: dict[str, Any] | None = None
    """flags, numbers or text, by name. The server escapes them."""
    body: Any = None
    """up to 64 kB: text, which is sent as it is, or any other value, which is sent as JSON"""
    method: str | None = None
    """`GET`, `HEAD`, `POST`, `PUT`, `PATCH` or `DELETE`; without one, `POST` if there is a body
    and otherwise `GET`"""
    headers: dict[str, str] | None = None
    """up to 16, of printable ASCII"""

class ItemKind(NamedTuple):
    """What the rules say of a kind of item."""
    name: str
    """what players see"""
    rarity: str | None
    """the id of its rarity, if it has one"""
    data: dict[str, str]
    """the game's own, from the key of that name"""

class Party(NamedTuple):
    """A player's party, as it is now."""
    id: int
    """the same for all its members, and never another party's"""
    leader: str
    """the leader's name"""
    members: list[str]
    """the names of all, wherever they are, in the order in which they joined"""
    here: list[Entity]
    """those who are in this zone, the player too"""
    role: str | None = None
    """what the group finder gave the player, if anything"""

class Point(NamedTuple):
    """A place in the world."""
    x: float
    """metres along X"""
    y: float
    """metres up"""
    z: float
    """metres along Z"""

class Refusal(NamedTuple):
    """Why goods were not granted, taken or moved. The reason is `changed` if the player has no
    item with that id, and `busy` while the database is behind."""
    reason: str
    """`cannot_pay`, `no_room`, `too_rich`, `bound`, `changed`, `busy` or `unavailable`"""
    message: str
    """the same, as a sentence for the player whose deed set the handler off"""

class Stack(NamedTuple):
    """A copy of what lies in one of a player's slots."""
    item: str
    """the id of its kind"""
    amount: int
    """how many there are"""
    id: int | None
    """what no other item has ever had, if it is unique: of a kind that does not stack"""
    bag_slot: int | None
    """where it is in the bag, from 0, unless it is worn"""
    gear_slot: str | None
    """where it is worn, if it is"""
    bound: bool
    """whether it can no longer change hands"""
    rolls: dict[str, int]
    """what was drawn for it, by attribute"""
    wear: int
    """the durability that it has lost"""
    enhancement: int
    """how often it has been enhanced"""
    data: dict[str, Any]
    """what scripts have written on it"""

class Standing(NamedTuple):
    """A character's place on a leaderboard."""
    rank: int
    """from 1; those with the same score share one"""
    name: str
    """what the character is called"""
    score: int
    """as the leaderboard keeps it"""

class Started(NamedTuple):
    """The zone has started, and its saved variables are back. It has no subject."""

class Reloaded(NamedTuple):
    """These scripts have just replaced others. It has no subject."""

class Joined(NamedTuple):
    """A player has come in. The subject is their class."""
    player: Entity
    """who came"""

class Leaving(NamedTuple):
    """A player is about to go, and will then be saved. The subject is their class."""
    player: Entity
    """who goes"""

class Departing(NamedTuple):
    """A player who meets a map's conditions is about to set out for another zone. The handler
    may charge for that, or call `refuse_travel`; if it fails, the player stays. The subject is
    the map."""
    player: Entity
    """who would go"""
    map: str | None
    """where to, unless that is another layer or back from an instance"""
    portal: str | None
    """the one that it walked into, if it did"""

class TravelFailed(NamedTuple):
    """A player who was to go to another zone stays, and has been told why. The subject is the
    map."""
    player: Entity
    """who stays"""
    map: str | None
    """where it was to go, unless that was another layer or back from an instance"""
    portal: str | None
    """the one that it walked into, if it did"""
    reason: str
    """`not_allowed`, `full`, `no_such_place` or `unavailable`"""

class GuildChanged(NamedTuple):
    """A player's guild or rank is not what the zone knew. That is also so a moment after a
    member has come in, since a zone learns of guilds only then. The subject is their class."""
    player: Entity
    """whose `guild` has changed"""

class Spawned(NamedTuple):
    """An NPC has appeared. The subject is its kind."""
    npc: Entity
    """who appeared"""
    summoner: Entity | None
    """who called it, if a script did"""

class StateChanged(NamedTuple):
    """An NPC has gone into another state. The subject is its kind."""
    npc: Entity
    """who changed"""
    previous: str
    """the state that it left"""
    state: str
    """the state that it is in"""

class Used(NamedTuple):
    """An ability has gone off. The subject is the ability."""
    user: Entity
    """who used it"""
    ability: str
    """its id"""
    target: Entity | None
    """whom it was aimed at"""
    point: Point
    """where it was aimed"""

class Hit(NamedTuple):
    """An ability has reached someone. The subject is the ability."""
    user: Entity | None
    """who used it, if still here"""
    ability: str
    """its id"""
    target: Entity
    """whom it reached"""

class Damaged(NamedTuple):
    """Someone has been hurt. The subject is their class or kind."""
    target: Entity
    """who was hurt"""
    source: Entity | None
    """by whom"""
    amount: int
    """the health that they lost"""
    cause: str | None
    """the ability or effect"""

class Died(NamedTuple):
    """Someone has died. The subject is their class or kind."""
    victim: Entity
    """who died"""
    killer: Entity | None
    """who dealt the last blow"""

class Defeated(NamedTuple):
    """A player has helped to kill an NPC, and earned its reward. The subject is the NPC's
    kind."""
    npc: Entity
    """who died"""
    player: Entity
    """who helped"""

class Respawned(NamedTuple):
    """A player has come back to life. The subject is their class."""
    player: Entity
    """who came back"""

class PartyChanged(NamedTuple):
    """A player has joined or left a party, or its party has other members or another leader. The
    subject is their class."""
    player: Entity
    """each member in this zone, in turn"""

class LevelledUp(NamedTuple):
    """A player has gained a level. The subject is their class."""
    player: Entity
    """who gained it"""
    level: int
    """the new level"""

class EffectStarted(NamedTuple):
    """Someone has been given an effect that they lacked. The subject is the effect."""
    target: Entity
    """who bears it"""
    effect: str
    """its id"""
    source: Entity | None
    """who gave it"""

class EffectEnded(NamedTuple):
    """An effect has run out or been removed. The subject is the effect."""
    target: Entity
    """who bore it"""
    effect: str
    """its id"""

class Entered(NamedTuple):
    """A player has walked into a trigger. The subject is the trigger."""
    player: Entity
    """who walked in"""
    trigger: str
    """its name"""

class Exited(NamedTuple):
    """A player has left a trigger. The subject is the trigger."""
    player: Entity
    """who left"""
    trigger: str
    """its name"""

class Interacted(NamedTuple):
    """A player has used a door, a chest or a node. The subject is the object's kind."""
    player: Entity
    """who used it"""
    object: str
    """its name"""
    kind: str
    """its kind"""

class Talked(NamedTuple):
    """A player has spoken to an NPC. The subject is the NPC's kind."""
    player: Entity
    """who spoke"""
    npc: Entity
    """to whom"""

class Chose(NamedTuple):
    """A player has picked an answer that has a signal. The subject is the signal."""
    player: Entity
    """who answered"""
    npc: Entity
    """to whom"""
    signal: str
    """the choice's signal"""

class StageReached(NamedTuple):
    """A player has started a quest, or come to its next stage. The subject is the quest. One who
    abandons the quest and starts it again comes to each stage again."""
    player: Entity
    """who is on it"""
    quest: str
    """its id"""
    stage: str
    """the stage's id"""

class QuestCompleted(NamedTuple):
    """A player has completed a quest. The subject is the quest."""
    player: Entity
    """who completed it"""
    quest: str
    """its id"""

class Gained(NamedTuple):
    """The database has it that a player has gained goods. The subject is the item or
    currency."""
    player: Entity
    """who gained them"""
    goods: str
    """their id"""
    amount: int
    """how many"""
    reason: str
    """as in the ledger, such as `loot`, `buy` or `script`"""

class Lost(NamedTuple):
    """The database has it that a player has parted with goods. The subject is the item or
    currency."""
    player: Entity
    """who had them"""
    goods: str
    """their id"""
    amount: int
    """how many"""
    reason: str
    """as in the ledger, such as `use`, `sell` or `trade`"""

class ItemUsed(NamedTuple):
    """A player has used an item, which is gone unless it keeps. What the handler does is in the
    same commit as that. The subject is the item."""
    player: Entity
    """who used it"""
    item: str
    """its kind"""
    id: int | None
    """its own, if it is unique"""
    data: dict[str, Any]
    """what scripts had written on it"""
    target: Entity | None
    """whom it was aimed at"""

class Equipped(NamedTuple):
    """The database has it that a player has put something on. The subject is the item."""
    player: Entity
    """who wears it"""
    item: str
    """its kind"""
    slot: str
    """the gear slot"""
    id: int | None
    """its own, if it is unique"""

class Unequipped(NamedTuple):
    """The database has it that a player no longer wears something. The subject is the item."""
    player: Entity
    """who wore it"""
    item: str
    """its kind"""
    slot: str
    """the gear slot"""
    id: int | None
    """its own, if it is unique"""

class Enhanced(NamedTuple):
    """The database has how a player's try at enhancing an item went. The subject is the item."""
    player: Entity
    """who tried"""
    item: str
    """its kind"""
    id: int
    """its own"""
    outcome: str
    """`raised`, `kept`, `lowered` or `destroyed`"""
    enhancement: int
    """the step that it is at, or was at when it was destroyed"""

class Committed(NamedTuple):
    """The database has what a handler did that called `after_commit`. The subject is the
    name."""
    player: Entity
    """for whom it was called"""
    name: str
    """what it was given"""

class RealmWritten(NamedTuple):
    """A write that this zone asked for has been done, or has failed. The subject is the
    variable."""
    name: str
    """the variable's"""
    applied: bool
    """false if it failed, or if the variable did not hold what was expected"""
    value: Any
    """what the variable held just afterwards, unless it failed"""
    failure: Failure | None
    """why it did, if it did"""
    context: Any
    """as it was given"""

class RealmChanged(NamedTuple):
    """This zone's copy of one of the realm's variables has changed. Writes that come close
    together may be told as one. The subject is the variable."""
    name: str
    """the variable's"""
    value: Any
    """what it holds"""
    previous: Any
    """what the copy held before"""

class Broadcast(NamedTuple):
    """A zone of the realm has called `broadcast`. The subject is the name."""
    name: str
    """as it was given"""
    data: Any
    """as it was given"""
    map: str
    """the sender's"""

class Scheduled(NamedTuple):
    """One of the rules' schedules has come round. The subject is the schedule."""
    name: str
    """its id"""
    time: float
    """the wall time for which it was due"""

class LeaderboardRead(NamedTuple):
    """The answer to `read_leaderboard` has come. The subject is the leaderboard."""
    leaderboard: str
    """its id"""
    top: list[Standing]
    """its first places, in order; of those who tie, the earlier comes first"""
    player: Entity | None
    """who was asked about, if still here"""
    own: Standing | None
    """that player's place, if they have one"""
    failure: Failure | None
    """why it could not be read, if it could not"""
    context: Any
    """as it was given"""

class Fetched(NamedTuple):
    """An HTTP request has been answered, or has failed. The subject is the name."""
    name: str
    """what `fetch` was given"""
    status: int
    """the answer's, such as 200 or 404; 0 if it failed"""
    body: str
    """the answer's, as text"""
    json: Any
    """the same as a value, without its nulls, if the answer is of that type"""
    failure: Failure | None
    """why there is no answer, if there is none"""
    context: Any
    """as it was given"""

class Timer(NamedTuple):
    """A timer has run out. The subject is the timer's name."""
    name: str
    """what it was started as"""
    entity: Entity | None
    """whose it is, unless it is the zone's"""

class Command(NamedTuple):
    """A player has run one of the rules' slash commands. The subject is the command."""
    player: Entity
    """who ran it"""
    name: str
    """its id"""
    arguments: str
    """the rest of the line, which has passed the mute and the word filter"""
    words: list[str]
    """the same, split at its spaces"""

class Writing(NamedTuple):
    """A player has written something that others are to read. The handler may call `refuse_text`
    or `rewrite_text`; if it fails, the text is refused. The subject is the use."""
    player: Entity
    """who wrote it"""
    use: str
    """`chat`, `whisper`, `command`, `mail_subject`, `mail_body`, `message`, `guild_name`,
    `rank_name`, `guild_motd` or `guild_note`"""
    text: str
    """as the word filter and any earlier handler have left it"""
    channel: str | None
    """that of a line of chat, or the name of a message"""

class Naming(NamedTuple):
    """Someone is about to make a character. The handler may call `refuse_text`; if it fails, the
    name is refused. It needs `text.scriptedNames` in the rules. The subject is the use."""
    use: str
    """`character_name` or `family_name`"""
    name: str
    """as it would be stored"""

class Message(NamedTuple):
    """A player has sent one of the game's own messages. The subject is the message's name."""
    player: Entity
    """who sent it"""
    name: str
    """its name in the rules"""
    fields: dict[str, Any]
    """its values, which fit their declarations"""

@overload
def on(event: Literal["started"], subject: str | None = None) -> _Decorator[Started]:
    """The zone has started, and its saved variables are back. It has no subject."""
@overload
def on(event: Literal["reloaded"], subject: str | None = None) -> _Decorator[Reloaded]:
    """These scripts have just replaced others. It has no subject."""
@overload
def on(event: Literal["joined"], subject: str | None = None) -> _Decorator[Joined]:
    """A player has come in. The subject is their class."""
@overload
def on(event: Literal["leaving"], subject: str | None = None) -> _Decorator[Leaving]:
    """A player is about to go, and will then be saved. The subject is their class."""
@overload
def on(event: Literal["departing"], subject: str | None = None) -> _Decorator[Departing]:
    """A player who meets a map's conditions is about to set out for another zone. The handler
    may charge for that, or call `refuse_travel`; if it fails, the player stays. The subject is
    the map."""
@overload
def on(event: Literal["travel_failed"], subject: str | None = None) -> _Decorator[TravelFailed]:
    """A player who was to go to another zone stays, and has been told why. The subject is the
    map."""
@overload
def on(event: Literal["guild_changed"], subject: str | None = None) -> _Decorator[GuildChanged]:
    """A player's guild or rank is not what the zone knew. That is also so a moment after a
    member has come in, since a zone learns of guilds only then. The subject is their class."""
@overload
def on(event: Literal["spawned"], subject: str | None = None) -> _Decorator[Spawned]:
    """An NPC has appeared. The subject is its kind."""
@overload
def on(event: Literal["state_changed"], subject: str | None = None) -> _Decorator[StateChanged]:
    """An NPC has gone into another state. The subject is its kind."""
@overload
def on(event: Literal["used"], subject: str | None = None) -> _Decorator[Used]:
    """An ability has gone off. The subject is the ability."""
@overload
def on(event: Literal["hit"], subject: str | None = None) -> _Decorator[Hit]:
    """An ability has reached someone. The subject is the ability."""
@overload
def on(event: Literal["damaged"], subject: str | None = None) -> _Decorator[Damaged]:
    """Someone has been hurt. The subject is their class or kind."""
@overload
def on(event: Literal["died"], subject: str | None = None) -> _Decorator[Died]:
    """Someone has died. The subject is their class or kind."""
@overload
def on(event: Literal["defeated"], subject: str | None = None) -> _Decorator[Defeated]:
    """A player has helped to kill an NPC, and earned its reward. The subject is the NPC's
    kind."""
@overload
def on(event: Literal["respawned"], subject: str | None = None) -> _Decorator[Respawned]:
    """A player has come back to life. The subject is their class."""
@overload
def on(event: Literal["party_changed"], subject: str | None = None) -> _Decorator[PartyChanged]:
    """A player has joined or left a party, or its party has other members or another leader. The
    subject is their class."""
@overload
def on(event: Literal["levelled_up"], subject: str | None = None) -> _Decorator[LevelledUp]:
    """A player has gained a level. The subject is their class."""
@overload
def on(event: Literal["effect_started"], subject: str | None = None) -> _Decorator[EffectStarted]:
    """Someone has been given an effect that they lacked. The subject is the effect."""
@overload
def on(event: Literal["effect_ended"], subject: str | None = None) -> _Decorator[EffectEnded]:
    """An effect has run out or been removed. The subject is the effect."""
@overload
def on(event: Literal["entered"], subject: str | None = None) -> _Decorator[Entered]:
    """A player has walked into a trigger. The subject is the trigger."""
@overload
def on(event: Literal["exited"], subject: str | None = None) -> _Decorator[Exited]:
    """A player has left a trigger. The subject is the trigger."""
@overload
def on(event: Literal["interacted"], subject: str | None = None) -> _Decorator[Interacted]:
    """A player has used a door, a chest or a node. The subject is the object's kind."""
@overload
def on(event: Literal["talked"], subject: str | None = None) -> _Decorator[Talked]:
    """A player has spoken to an NPC. The subject is the NPC's kind."""
@overload
def on(event: Literal["chose"], subject: str | None = None) -> _Decorator[Chose]:
    """A player has picked an answer that has a signal. The subject is the signal."""
@overload
def on(event: Literal["stage_reached"], subject: str | None = None) -> _Decorator[StageReached]:
    """A player has started a quest, or come to its next stage. The subject is the quest. One who
    abandons the quest and starts it again comes to each stage again."""
@overload
def on(event: Literal["quest_completed"], subject: str | None = None) -> _Decorator[QuestCompleted]:
    """A player has completed a quest. The subject is the quest."""
@overload
def on(event: Literal["gained"], subject: str | None = None) -> _Decorator[Gained]:
    """The database has it that a player has gained goods. The subject is the item or
    currency."""
@overload
def on(event: Literal["lost"], subject: str | None = None) -> _Decorator[Lost]:
    """The database has it that a player has parted with goods. The subject is the item or
    currency."""
@overload
def on(event: Literal["item_used"], subject: str | None = None) -> _Decorator[ItemUsed]:
    """A player has used an item, which is gone unless it keeps. What the handler does is in the
    same commit as that. The subject is the item."""
@overload
def on(event: Literal["equipped"], subject: str | None = None) -> _Decorator[Equipped]:
    """The database has it that a player has put something on. The subject is the item."""
@overload
def on(event: Literal["unequipped"], subject: str | None = None) -> _Decorator[Unequipped]:
    """The database has it that a player no longer wears something. The subject is the item."""
@overload
def on(event: Literal["enhanced"], subject: str | None = None) -> _Decorator[Enhanced]:
    """The database has how a player's try at enhancing an item went. The subject is the item."""
@overload
def on(event: Literal["committed"], subject: str | None = None) -> _Decorator[Committed]:
    """The database has what a handler did that called `after_commit`. The subject is the
    name."""
@overload
def on(event: Literal["realm_written"], subject: str | None = None) -> _Decorator[RealmWritten]:
    """A write that this zone asked for has been done, or has failed. The subject is the
    variable."""
@overload
def on(event: Literal["realm_changed"], subject: str | None = None) -> _Decorator[RealmChanged]:
    """This zone's copy of one of the realm's variables has changed. Writes that come close
    together may be told as one. The subject is the variable."""
@overload
def on(event: Literal["broadcast"], subject: str | None = None) -> _Decorator[Broadcast]:
    """A zone of the realm has called `broadcast`. The subject is the name."""
@overload
def on(event: Literal["scheduled"], subject: str | None = None) -> _Decorator[Scheduled]:
    """One of the rules' schedules has come round. The subject is the schedule."""
@overload
def on(event: Literal["leaderboard_read"], subject: str | None = None) -> _Decorator[LeaderboardRead]:
    """The answer to `read_leaderboard` has come. The subject is the leaderboard."""
@overload
def on(event: Literal["fetched"], subject: str | None = None) -> _Decorator[Fetched]:
    """An HTTP request has been answered, or has failed. The subject is the name."""
@overload
def on(event: Literal["timer"], subject: str | None = None) -> _Decorator[Timer]:
    """A timer has run out. The subject is the timer's name."""
@overload
def on(event: Literal["command"], subject: str | None = None) -> _Decorator[Command]:
    """A player has run one of the rules' slash commands. The subject is the command."""
@overload
def on(event: Literal["writing"], subject: str | None = None) -> _Decorator[Writing]:
    """A player has written something that others are to read. The handler may call `refuse_text`
    or `rewrite_text`; if it fails, the text is refused. The subject is the use."""
@overload
def on(event: Literal["naming"], subject: str | None = None) -> _Decorator[Naming]:
    """Someone is about to make a character. The handler may call `refuse_text`; if it fails, the
    name is refused. It needs `text.scriptedNames` in the rules. The subject is the use."""
@overload
def on(event: Literal["message"], subject: str | None = None) -> _Decorator[Message]:
    """A player has sent one of the game's own messages. The subject is the message's name."""

def state(npc: str, state: str) -> _Decorator[Entity]:
    """Replaces one state of a kind of NPC: `idle`, `patrol`, `chase`, `attack`, `flee`, `return`
    or `dead`. Any other name adds a state. While an NPC is awake and in the state, the handler
    is called five times a second."""

def damage_formula(formula: Callable[[Zone, Blow], float]) -> Callable[[Zone, Blow], float]:
    """Replaces the damage formula. It may read, log and draw random numbers, but change nothing.
    Less than 0 counts as 0. If it fails, the usual damage is dealt."""
