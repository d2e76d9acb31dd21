from campaigns.downtime.rules import ClearFatigue, PassDowntime, ResumeDowntime, just_ended, resting
from campaigns.encounters.rules.state import Encounter
from campaigns.engine.gametime import HOUR, span
from campaigns.engine.records import Json
from campaigns.people.viewer import Viewer
from campaigns.web.fields import Id, Span, Suggesting
from campaigns.web.forms import ActionForm
from campaigns.web.frame import panel


class DowntimeForm(ActionForm):
    slug = "downtime"
    title = "Downtime"
    submit = "Pass the time"
    intro = (
        "The whole party rests, and the clock moves once. Then you are offered healing and Fatigue to clear."
    )
    makes = PassDowntime
    amendable = True
    menus = ("downtime",)
    order = 20
    hotkey = "z"

    seconds = Span(
        label="How long",
        initial=8 * HOUR,
        help_text="Such as 6 h, 3 days or 1 week.",
        widget=Suggesting(["6 h", "8 h", "1 day", "5 days", "1 week", "30 days"]),
    )


class ResumeDowntimeForm(ActionForm):
    slug = "resume_downtime"
    title = submit = "Carry on"
    makes = ResumeDowntime
    instant = True

    seen = Id(required=False)


class ClearFatigueForm(ActionForm):
    slug = "clear_fatigue"
    title = submit = "Clear"
    makes = ClearFatigue
    instant = True

    who = Id(required=False)
    levels = Id(required=False)


@panel("home", "campaigns/downtime/_after.html", order=8)
@panel("table", "campaigns/downtime/_after.html", order=8)
@panel("clock", "campaigns/downtime/_after.html", order=8)
@panel("encounter", "campaigns/downtime/_after.html", order=8)
def after_downtime(viewer: Viewer, encounter: Encounter | None) -> Json | None:
    """Each game lists its own healing, in the `after_downtime` slot."""
    if not viewer.referee or (encounter and encounter.status != "ended"):
        return None
    downtime = just_ended(viewer.state)
    if downtime is None:
        return None
    party = resting(viewer.state)
    return {
        "rested": party,
        "passed": span(downtime.reached - downtime.began),
        "left": span(downtime.until - downtime.reached) if downtime.until > downtime.reached else "",
        "now": downtime.reached,
        "tired": [character for character in party if character.fatigue],
        "hurt": any(character.wounds or not character.up for character in party),
    }
