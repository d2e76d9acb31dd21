"""Building a hero by tapping, as a player does. The page is open at the builder's first step."""

from playwright.sync_api import expect


def saved(page):
    """Wait until the server has answered for every tap."""
    expect(page.locator("#builder")).not_to_have_attribute("data-saving", "")


def turn_to(page, step):
    page.get_by_role("navigation", name="Steps").get_by_role("link", name=step).click()


def onward(page):
    page.get_by_role("button", name="Next:").click()


def set_trait(page, trait, rung):
    page.get_by_role("radiogroup", name=trait, exact=True).get_by_label(rung, exact=True).click()


def pick(page, label, name):
    """The search is typed, since the list shows only its first few."""
    page.get_by_role("searchbox", name=f"Search {label}").fill(name)
    choices = page.get_by_role("list", name=f"{label} to choose from")
    choices.get_by_role("button").filter(has=page.get_by_text(name, exact=True)).click()
    expect(page.get_by_role("button", name=f"Remove {name}")).to_be_visible()


def buy(page, name):
    page.get_by_role("searchbox", name="Search gear").fill(name)
    saved(page)
    page.get_by_role("list", name="For sale").locator(f'[value="{name}" i]').click()
    expect(page.get_by_role("list", name="Bought")).to_contain_text(name, ignore_case=True)


def _savage_hero(page, skills):
    for attribute in ("Agility", "Smarts", "Spirit", "Strength", "Vigor"):
        set_trait(page, attribute, "d6")
    onward(page)
    for skill, die in skills.items():
        set_trait(page, skill, die)
    onward(page)
    pick(page, "Edges", "Alertness")


def _deluxe(page):
    onward(page)  # He takes no Hindrances.
    skills = {"Fighting": "d8", "Shooting": "d8", "Notice": "d6", "Stealth": "d6", "Piloting": "d6"}
    _savage_hero(page, skills | {"Repair": "d4"})


def _swade(page):
    onward(page)
    _savage_hero(
        page, {"Fighting": "d8", "Shooting": "d8", "Notice": "d6", "Stealth": "d6", "Piloting": "d6"}
    )


def _nomad(page):
    for skill, level in {"Combat": "2", "Physical": "2", "Stealth": "1"}.items():
        set_trait(page, skill, level)
    onward(page)
    for label, name in {"Archetype": "Smuggler", "Talents": "Card Sharp"}.items():
        page.get_by_role("searchbox", name=f"Search {label}").fill(name)
        page.get_by_role("button", name=f"Take “{name}”").click()


GAMES_STEPS = {"savage": _deluxe, "swade": _swade, "nomad": _nomad}
WEAPONS = {"savage": "Knife", "swade": "Knife", "nomad": "Cutlass"}


def plan_hero(page, game, name="Ana"):
    """A legal hero with one of WEAPONS, as far as the last step."""
    page.get_by_label("Name", exact=True).fill(name)
    onward(page)
    GAMES_STEPS[game](page)
    onward(page)
    buy(page, WEAPONS[game])
    onward(page)
    expect(page.get_by_text("A legal build.")).to_be_visible()


def build_hero(page, game, name="Ana"):
    """It ends on his sheet."""
    plan_hero(page, game, name)
    page.get_by_role("button", name="Finish").click()
    expect(page.get_by_role("heading", level=1)).to_contain_text(name)
    page.wait_for_load_state()
