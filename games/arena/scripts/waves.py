"""Three waves of skeletons. The count of each is in zone variables, so a reload loses nothing."""

import math

from throng import Blow, Chose, Died, Entity, Point, Started, Timer, Zone, damage_formula, on, state

WAVES = 3
PAUSE_SECONDS = 3


@on("started")
def clear_the_sand(zone: Zone, event: Started) -> None:
    # Variables outlive a restart, and skeletons do not.
    zone.set_variable("wave", None)


@on("chose", "begin")
def begin(zone: Zone, event: Chose) -> None:
    if zone.variable("wave") is not None:
        event.npc.say("Finish these first.")
        return
    zone.set_variable("wave", 0)
    zone.start_timer("next_wave", PAUSE_SECONDS)


@on("timer", "next_wave")
def next_wave(zone: Zone, event: Timer) -> None:
    wave = zone.variable("wave") + 1
    zone.set_variable("wave", wave)
    zone.set_variable("standing", wave)
    middle = zone.spawn_point("middle")
    for i in range(wave):
        angle = math.tau * i / wave
        zone.spawn("skeleton", Point(middle.x + 4 * math.cos(angle), middle.y, middle.z + 4 * math.sin(angle)))
    zone.announce(f"Wave {wave} of {WAVES}!")
    for player in zone.players():
        player.send("wave", {"number": wave})


@on("died", "skeleton")
def count_the_fallen(zone: Zone, event: Died) -> None:
    standing = zone.variable("standing") - 1
    zone.set_variable("standing", standing)
    if standing > 0:
        return
    if zone.variable("wave") < WAVES:
        zone.start_timer("next_wave", PAUSE_SECONDS)
        return
    zone.set_variable("wave", None)
    zone.announce("The sand is held!")
    for player in zone.players():
        if player.is_alive():
            player.set_property("victories", player.property("victories") + 1)


@state("master", "idle")
def tend_the_wounded(zone: Zone, master: Entity) -> None:
    """Between bouts he heals whoever stands beside him."""
    if zone.variable("wave") is None:
        for near in zone.entities_within(master.position(), 4):
            if near.is_player() and near.health() < near.max_health():
                near.heal(10, master)


@damage_formula
def last_stand(zone: Zone, blow: Blow) -> float:
    """A gladiator who is below half health hits twice as hard."""
    source = blow.source
    if source and source.is_player() and 2 * source.health() < source.max_health():
        return 2 * blow.usual
    return blow.usual
