"""Format 3: only a Savage Worlds fight has cards and light, and it has a kind of its own."""

from campaigns.engine.records import Json
from campaigns.store.upgrades.step import Step


class SeparateSavageFights(Step):
    kinds = ("fight",)

    def record(self, record: Json) -> None:
        if self.game == "savage":
            record["kind"] = "savage.fight"
            return
        for name in ("deck", "reshuffle", "light"):
            record.pop(name, None)
        for fighter in record.get("fighters", {}).values():
            for name in ("card", "interrupted"):
                fighter.pop(name, None)

    def command(self, entry: Json) -> None:
        if entry["command"] in ("start_fight", "next_turn"):
            opening = entry["inputs"].get("opening", {})
            if "cards" in opening:
                opening["draws"] = opening.pop("cards")
