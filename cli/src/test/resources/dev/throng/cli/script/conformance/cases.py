"""cases.lua and Cases.java do just the same."""

import random

from throng import Entity, HttpCall, Point, ScriptError, damage_formula, on, state

EVENTS = """chose committed damaged defeated died effect_ended effect_started entered equipped exited
    gained hit interacted item_used joined leaving levelled_up lost message quest_completed reloaded
    respawned spawned stage_reached started state_changed talked timer unequipped used
    command enhanced
    guild_changed party_changed departing travel_failed writing naming"""


def note(zone, name, value):
    if isinstance(value, Entity):
        value = value.id()
    elif isinstance(value, list) and isinstance(value[0], Entity):
        value = [entity.id() for entity in value]
    zone.set_variable(name, value)


def note_fields(zone, prefix, record):
    for name, value in sorted(record._asdict().items()):
        if value is not None:
            note(zone, f"{prefix}.{name}", value)


def noting_fields(prefix):
    return lambda zone, event: note_fields(zone, prefix, event)


for event_name in EVENTS.split():
    on(event_name)(noting_fields(event_name))


@on("party_changed")
def party_changed(zone, event):
    note_fields(zone, "party", event.player.party())


@on("guild_changed")
def guild_changed(zone, event):
    note_fields(zone, "guild", event.player.guild())


@on("writing", "chat")
def exclaim(zone, event):
    zone.rewrite_text(event.text + "!")


@on("naming", "family_name")
def disown(zone, event):
    zone.refuse_text("Not " + event.name)


@on("command", "sing")
def sing(zone, event):
    me = event.player
    note(zone, "channels", [me.is_in_channel("choir"), me.is_in_channel("world")])
    me.join_channel("choir")
    me.leave_channel("world")
    zone.announce_to_realm(event.arguments)
    zone.write_to_channel("choir", event.words[0])
    zone.write_to_channel("nearby", event.words[1], me)


@on("died", "wolf")
def wolf_died(zone, event):
    note(zone, "only wolves", True)


@on("died", subject="elder")
def elder_died(zone, event):
    note(zone, "only elders", True)


@on("message", "step")
def step(zone, event):
    globals()["step_" + event.fields["name"]](zone, event.player, next(iter(zone.npcs("wolf")), None))


def step_zone(zone, me, wolf):
    start = zone.spawn_point("start")
    note(zone, "map", zone.map())
    note(zone, "time", zone.time())
    note(zone, "wall time", zone.wall_time())
    note(zone, "dice", [random.random(), zone.random_integer(1, 1 << 40)])
    note(zone, "players", zone.players())
    note(zone, "same", zone.entity(me.id()) == me)
    note(zone, "nobody", zone.entity(999) is None)
    note(zone, "by client", zone.entity_by_client_id(me.client_id()))
    note(zone, "near", zone.entities_within(start, 5))
    note(zone, "sight", zone.has_line_of_sight(start, Point(3, 1, 0)))
    note(zone, "ground", zone.ground_near(Point(x=1.5, y=1, z=2)))
    note(zone, "open", zone.is_open("gate"))
    zone.set_open("gate", True)
    zone.set_variable("mixed", {"text": "é🐺", "list": (1, 2.5, False)})
    note(zone, "copy", zone.variable("mixed"))
    zone.set_variable("mixed", None)
    zone.start_timer("soon", 0.1)
    zone.start_timer("never", 0.1)
    zone.cancel_timer("never")
    zone.announce("Hear ye")
    print("printed")
    zone.spawn("wolf", {"x": 3, "y": 0, "z": 3})


def step_read(zone, me, wolf):
    note(zone, "who", [me.name(), me.kind(), me.faction(), me.level(), me.is_player(), me.exists()])
    note(zone, "where", [me.position(), me.facing(), me.distance_to(wolf), me.is_inside("ring")])
    note(zone, "fight", [me.is_alive(), me.is_in_combat(), me.may_attack(wolf), me.is_ready("jab")])
    note(zone, "points", [me.health(), me.max_health(), me.resource("mana"), me.attribute("might")])
    note(zone, "mind", [wolf.home(), wolf.state(), wolf.target() is None, wolf == me])


def step_act(zone, me, wolf):
    me.set_variable("visits", 1)
    me.set_property("title", "Brother")
    note(zone, "own", [me.variable("visits"), me.property("title")])
    me.damage(10)
    me.heal(3, me)
    me.restore("mana", -7)
    me.apply_effect("marked", wolf)
    me.give_experience(100)
    me.start_timer("mine", 0.1)
    me.cancel_timer("other")
    me.say("Hello")
    me.tell("Psst")
    me.send("score", {"points": 3, "best": True})
    me.start_quest("errand")
    me.use("jab", wolf)
    wolf.add_threat(me, 50)


def step_follow(zone, me, wolf):
    note(zone, "marks", [me.stacks("marked"), me.quest_stage("errand"), me.has_completed("errand")])
    note(zone, "enemies", wolf.enemies())
    me.remove_effect("marked")
    me.take("herb", 1)
    me.advance_quest("errand", "wait")
    wolf.knock_back(me.position(), 1)
    wolf.set_state("howl")


@state("wolf", "howl")
def howl(zone, wolf):
    if wolf.variable("howled"):
        wolf.stop()
        wolf.set_state("chase")
    else:
        wolf.set_variable("howled", True)
        wolf.move_to(wolf.home(), True)


@state("wolf", "idle")
def idle(zone, wolf):
    wolf.act_as_usual()


@damage_formula
def formula(zone, blow):
    zone.log(f"{blow.school} {blow.cause or '-'} {'!' if blow.critical else '.'}")
    return blow.usual + blow.amount + (1 if blow.source else 0) + blow.target.level()


for event_name in ("broadcast", "fetched", "leaderboard_read", "realm_changed", "realm_written", "scheduled"):
    on(event_name)(noting_fields(event_name))


def step_reach(zone, me, wolf):
    me.set_account_variable("founder", True)
    note(zone, "afar", [me.account_variable("founder"), zone.realm_variable("bells") is None, zone.next_time("hourly")])
    zone.set_realm_variable("bells", 1)
    zone.add_to_realm_variable("bells", 2, context="added")
    zone.compare_and_set_realm_variable("bells", 3, ["é🐺"])
    zone.broadcast("peal", {"count": 3}, map="test")
    me.submit_score("piety", 1 << 40)
    zone.read_leaderboard("piety", 3, me)
    zone.reset_leaderboard("piety")
    zone.fetch("asked", HttpCall("oracle", "/ask", query={"n": 1}, body=["why"]), 7)
    zone.fetch("lost", {"host": "nowhere", "method": "HEAD", "headers": {"key": "k"}})


def step_deal(zone, me, wolf):
    friend = zone.players()[1]
    charm, gift, spare = (me.grant_item("charm") for _ in range(3))
    uniques = [
        me.set_item_data(charm.id, "maker", "é🐺"),
        me.set_item_data(charm.id, "charges", 3),
        me.set_item_data(charm.id, "other"),
        me.transfer_item(friend, gift.id),
        me.take_item(spare.id),
        me.take_item(spare.id),
    ]
    note(zone, "uniques", uniques)
    deals = [
        me.grant("gold", 1 << 33),
        me.take("gold", count=2),
        me.exchange({"gold": 10}, {"herb": 5}),
        me.transfer(friend, "herb", 2),
        zone.refusal() is None,
        me.take("herb", 4),
    ]
    note(zone, "deals", deals)
    note_fields(zone, "refusal", zone.refusal())
    note(zone, "counts", [me.count("gold"), friend.count("herb"), len(me.items()), me.can_start_quest("errand")])
    note_fields(zone, "charm", me.items("charm")[0])
    note_fields(zone, "kind", zone.item_kind("charm"))
    me.mail("Prize", "", zone.draw_loot("pouch", me))
    me.mail("News", "Only words", {})
    zone.drop(me.position(), "herb", 1, owner=friend)
    me.after_commit("dealt")


@on("departing", "isle")
def to_isle(zone, event):
    event.player.refuse_travel("No boats")


def step_sail(zone, me, wolf):
    me.travel("isle")


def step_delve(zone, me, wolf):
    me.enter_instance("den", key="band", parameters={"traps": ["pit"]}, spawn="start")


def step_emerge(zone, me, wolf):
    note(zone, "copy of", [zone.map(), zone.layer(), zone.instance(), zone.parameter("traps")])
    me.leave_instance()


def step_fail(zone, me, wolf):
    me.take("gold", 1000)
    me.tell("Never heard")
    note(zone, "never kept", True)
    me.apply_effect("unknown")  # fails here


def step_recover(zone, me, wolf):
    try:
        me.stacks("unknown")
    except ScriptError:
        note(zone, "caught", True)


def step_slay(zone, me, wolf):
    wolf.damage(1000, me)
    zone.spawn("wolf", Point(5, 0, 5), me)
    me.teleport(Point(20, 0, 0))


def step_fall(zone, me, wolf):
    zone.npcs("wolf")[-1].despawn()
    me.damage(1000)
