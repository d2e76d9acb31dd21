"""The Adventure Edition's Conviction, Advances and group rolls."""

from campaigns.characters.rules.sheets import EditCharacter
from campaigns.features.advancement.rules import Award
from campaigns.features.settings.rules import ChangeSettings
from campaigns.games.savage.rules.editions import SWADE
from campaigns.games.savage.swade.rules.conviction import CONVICTION, GiveConviction, SpendConviction
from campaigns.games.savage.swade.rules.groups import RollForGroup
from tests.properties.play import move


@move(5, SWADE)
def conviction(table):
    if not table.state.setting(CONVICTION):
        return ChangeSettings(values={CONVICTION.key: True})
    who = table.fighter()
    return (SpendConviction if who.conviction else GiveConviction)(who=who.id)


@move(2, SWADE)
def rolls_and_sheets(table):
    who = table.anyone().id
    sheet = {"lacks": table.pick([[], ["Stealth"]]), "hindrances": [table.pick(["Obese", "Small", "Slow"])]}
    return table.pick(
        [
            RollForGroup(who=who, trait="Stealth"),
            Award(targets=[who], advances=table.pick([-1, 1, 4])),
            EditCharacter(who=who, values=sheet),
        ]
    )
