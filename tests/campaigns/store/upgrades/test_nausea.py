from campaigns.characters.rules.effects import EndEffect
from campaigns.engine.dice_sources import SeededDice
from campaigns.engine.games import GAMES
from campaigns.engine.play import Play
from campaigns.engine.records import World, decode
from campaigns.store.upgrades.chain import Upgrade


def test_a_bout_from_before_format_5_still_takes_its_own_level_away_and_no_other():
    bout = {"id": 2, "name": "Nausea", "source": "nausea", "ends": "fight"}
    sheet = {"kind": "savage.character", "id": 1, "name": "Ana", "fatigue": 2, "effects": {"2": bout}}
    Upgrade("savage", 4).record(sheet)
    ana = decode(sheet)
    EndEffect(who=1, effect=2).run(Play(GAMES["savage"], SeededDice(0), records=[World(), ana]))
    assert (ana.fatigue, ana.fatigue_levels) == (1, [])
