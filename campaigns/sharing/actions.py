from campaigns.characters.actions.sheets import CharacterForm
from campaigns.log.services import Outcome
from campaigns.sharing.services import share, stop_sharing


class ShareSheetForm(CharacterForm):
    slug = "share_sheet"
    title = submit = "Make a link"
    players = instant = True

    def perform(self) -> Outcome:
        share(self.viewer.campaign, self.subject.id)
        return Outcome()


class RevokeSheetLinkForm(CharacterForm):
    slug = "revoke_sheet_link"
    title = submit = "Revoke the link"
    players = instant = True

    def perform(self) -> Outcome:
        stop_sharing(self.viewer.campaign, self.subject.id)
        return Outcome(warnings=["The link is revoked."])
