from campaigns.characters.actions.sheets import CharacterForm
from campaigns.engine.errors import Refused
from campaigns.features.sharing.selectors import why_closed
from campaigns.features.sharing.services import share, share_screen, stop_sharing, stop_sharing_screen
from campaigns.store.running import Outcome
from campaigns.web.forms import ActionForm


class ShareSheetForm(CharacterForm):
    slug = "share_sheet"
    title = submit = "Make a link"
    players = instant = True

    def perform(self) -> Outcome:
        if reason := why_closed(self.subject):
            raise Refused(f"{reason}, so a link would show nothing.")
        share(self.viewer.campaign, self.subject.id)
        return Outcome()


class RevokeSheetLinkForm(CharacterForm):
    slug = "revoke_sheet_link"
    title = submit = "Revoke the link"
    players = instant = when_archived = True

    def perform(self) -> Outcome:
        stop_sharing(self.viewer.campaign, self.subject.id)
        return Outcome(warnings=["The link is revoked."])


class ShareScreenForm(ActionForm):
    slug = "share_screen"
    title = submit = "Make a link"
    instant = True

    def perform(self) -> Outcome:
        share_screen(self.viewer.campaign)
        return Outcome()


class RevokeScreenLinkForm(ActionForm):
    slug = "revoke_screen_link"
    title = submit = "Revoke the link"
    instant = when_archived = True

    def perform(self) -> Outcome:
        stop_sharing_screen(self.viewer.campaign)
        return Outcome(warnings=["The link is revoked, and the shared screen has stopped."])
