from campaigns.engine.gametime import HOUR
from campaigns.features.downtime.rules import ClearFatigue, PassDowntime, ResumeDowntime
from campaigns.web.fields import Id, Span, Suggesting
from campaigns.web.forms import ActionForm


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
