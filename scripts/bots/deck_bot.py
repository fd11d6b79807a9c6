#!/usr/bin/env python3
"""Plays SlayDeck one move ahead, by the previews and terms that the screen shows."""

from arcade import Json, Run, play

RARITIES = ["starter", "common", "uncommon", "rare", "capstone"]
LARGEST_DECK = 22
GOLD_FOR_AN_HP = 5
# In HP. A boon that is not here counts for its HP and gold alone.
BOONS = {"relic": 20, "rareCard": 10, "upgrade": 8, "upgradeRandom": 6, "card": -10, "elite": -15}


def play_worth(preview: Json, state: Json) -> float:
    """In HP, roughly."""
    if preview["fate"] != "lives":
        return -1000
    if preview["outcome"] == "won":
        return 1000
    combat = state["combat"]
    saved = combat["forecast"] - preview.get("forecast", combat["forecast"])
    worth: float = 1.6 * (saved - preview["hero"]["hp_lost"]) + 2 * preview["draws"]
    worth += 2 * sum(max(0, amount) for amount in preview["hero"]["statuses"].values())
    for enemy in preview["enemies"]:
        worth += enemy["hp_lost"] - enemy["block"] / 2 + 8 * enemy["dies"]
        worth += 2 * sum(enemy["statuses"].values())
    if preview["command"].startswith("drink"):
        return worth if combat["forecast"] > state["hp"] / 3 else 0
    # Even a card that shows nothing yet, as a Chant does, is better played than not.
    return (worth + 0.5) / max(0.5, -float(preview["energy"]))


def figures_worth(figures: Json) -> float:
    boons = sum(BOONS.get(boon["type"], 0) for boon in figures.get("boons", []))
    return float(figures["hp"] + figures["max_hp"] + figures["gold"] / GOLD_FOR_AN_HP + boons)


def terms_worth(terms: Json, state: Json) -> float:
    worth = figures_worth(terms["sure"])
    if odds := terms["odds"]:
        worth = odds * figures_worth(terms["lucky"]) + (100 - odds) * figures_worth(
            terms["unlucky"]
        )
        worth /= 100
    return worth - figures_worth(state)


def worth(option: str, state: Json) -> float:
    """`end` and `skip` are worth 0, so only what is better than nothing is chosen over them."""
    is_hurt = state["hp"] < state["max_hp"] * 0.6
    match state["screen"], option.split():
        case "combat", ["play" | "drink", *_]:
            previews = state["combat"]["previews"]
            return play_worth(next(it for it in previews if it["command"] == option), state)
        case _, ["gift", index, *_]:
            return 100 + terms_worth(state["gift_terms"][int(index)], state)
        case _, ["choose", index, *_]:
            return terms_worth(state["event"]["terms"][int(index)], state)
        case _, ["go", column] if len(state["map"]["path"]) < len(state["map"]["rows"]):
            room = state["map"]["rows"][len(state["map"]["path"])][int(column)]["room"]
            return {"treasure": 3, "rest": 2, "fight": 0 if is_hurt else 1, "elite": -2}.get(
                room, 1
            )
        case "reward", ["pick", index] if len(state["deck"]) < LARGEST_DECK:
            return RARITIES.index(state["about"]["cards"][state["offer"][int(index)]]["rarity"])
        case _, ["buy", index]:
            return 1 if state["shop"]["kinds"][int(index)] == "relics" else -1
        case _, ["rest"]:
            return 2 if is_hurt else 0.5
        case ("treasure", ["pick", _]) | (_, ["upgrade", _]) | (_, ["relic"]):
            return 1
        case _, ["job" | "mastery", _]:
            return 2
        case _, ["end" | "skip"]:
            return 0
        case _:
            return -1


def take_turn(run: Run) -> None:
    run.move(max(run.options, key=lambda option: worth(option, run.state)))


if __name__ == "__main__":
    play("deck", take_turn)
