"""The question that a public odds page answers is read from its address."""

from crispy_forms.helper import FormHelper
from crispy_forms.layout import Layout
from django import forms
from django.http import QueryDict

from campaigns.web.fields import row


class OddsForm(forms.Form):
    def __init__(self, query: QueryDict) -> None:
        """Whatever the address leaves out has its default."""
        given = {name: query.get(name, "").strip() or f.initial for name, f in self.base_fields.items()}
        super().__init__(given)
        self.helper = FormHelper()
        self.helper.form_tag, self.helper.disable_csrf = False, True
        self.helper.layout = Layout(row(*self.fields))
