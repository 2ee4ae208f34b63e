"""How to answer Outlive's questions with a mouse."""

from boardgames_qt.core.messages import msg

GESTURES = {
    "Choose %n more room(s) to keep.": msg("Click %n more room(s) to keep."),
    "Choose one room of your shelter to build for free.": msg("Click one room of your shelter to build it for free."),
    "Put survivors in the room, or leave them in the airlock.": msg(
        "Drag survivors into the room, or leave them in the airlock."
    ),
    "Choose your leader.": msg("Click the leader you want."),
    "Choose the location where hero {n} starts.": msg("Click the location where hero {n} starts."),
    "Move a hero that is lying down to a new location.": msg("Drag a hero that is lying down to a new location."),
    "Salvage equipment, or search the ruins.": msg("Click equipment to salvage it, or the pile to search."),
    "Take resources, or hunt the prey.": msg("Click resources to take them, or the prey to hunt it."),
    "Choose the resources to take.": msg("Click resources to take them."),
    "Choose a slot on the ship.": msg("Click a slot on the ship."),
    "Add to your pressure? Choose the rival hero.": msg("Add to your pressure? Click the rival hero."),
    "{seat} puts {n} pressure on you. Choose what to give up.": msg(
        "{seat} puts {n} pressure on you. Click what to give up."
    ),
    "Choose an event to solve, or pass.": msg("Click an event to solve it, or pass."),
    "Each supply you spend recruits a survivor.": msg("Each supply you click recruits a survivor."),
    "You may break an item up in the {room}.": msg("To break an item up, drag it onto the {room}."),
    "Build a room, or move survivors in from the airlock.": msg(
        "Click a room to build it, or drag survivors in from the airlock."
    ),
    "Choose broken equipment to repair.": msg("Click broken equipment to repair it."),
    "{reason}: choose %n (supply|supplies) to lose.": msg("{reason}: click %n (supply|supplies) to lose."),
    "{reason}: choose %n resource(s) to lose.": msg("{reason}: click %n resource(s) to lose."),
    "Pay %n more ({reason}): choose from your stores.": msg("Pay %n more ({reason}): click in your stores to choose."),
    "You meet a survivor. Choose the airlock or a built room to take them in.": msg(
        "You meet a survivor. Click the airlock or a built room to take them in."
    ),
    "You lose %n survivor(s). Choose where from.": msg("You lose %n survivor(s). Click where from."),
}
"""What the rules ask, and what the bar says in its place."""
