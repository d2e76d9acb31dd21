"""What the tests of play between fights share."""

from campaigns.characters.rules.sheets import EditCharacter
from campaigns.visibility.log import LogFilter, read_log
from combat.rules.fights import Opening
from combat.rules.lifecycle import PrepareFight, StartFight
from combat.rules.roster import Join
from tests.forms import opened


def story(viewer):
    """The log as this viewer reads it, oldest first."""
    lines = [logged.line for logged in read_log(viewer.of(viewer.member), LogFilter())]
    return [f"{line.text} {line.detail}".strip() for line in reversed(lines)]


def form(table, action, by=None, **parameters):
    return opened(table.client(by), table.url("act", action), **parameters)


def page(table, route="campaign", *arguments, by=None):
    response = table.client(by).get(table.url(route, *arguments))
    assert response.status_code == 200
    return response.text


def edit(table, who, **values):
    table.do(EditCharacter(who=who, values=values))


def item(table, who, name):
    return next(item.id for item in table[who].items.values() if item.name == name)


def duel(table, *fighters, template=None):
    """Start a Nomad fight in this order, with two copies of the template last."""
    fight = table.do(PrepareFight(name="Brawl")).added[0].id
    table.do(Join(fight=fight, characters=list(fighters)))
    copies = [c.id for c in table.do(Join(fight=fight, template=template, count=2)).added] if template else []
    table.do(StartFight(fight=fight, opening=Opening(order=[*fighters, *copies])))
    return fight, copies
