"""Fills in an action's form as a browser would: from its HTML, keeping what a refusal sends back."""

from html.parser import HTMLParser

HTMX = {"HX-Request": "true"}


class Fields(HTMLParser):
    """`values` is what the form would send untouched, and `names` is every field that it has."""

    def __init__(self, html):
        super().__init__()
        self.values, self.names, self.action = {}, {}, None
        self._select = self._textarea = None
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        name = given.get("name")
        if tag == "form":
            self.action = given.get("action")
        if tag in ("input", "select", "textarea") and name and "disabled" not in given:
            self.names[name] = given.get("type", tag)
            self._select = name if tag == "select" else None
            self._textarea = name if tag == "textarea" else None
            if given.get("type") in ("checkbox", "radio"):
                if "checked" in given:
                    self.values.setdefault(name, []).append(given.get("value", "on"))
            elif tag != "select":
                self.values[name] = given.get("value", "")
        elif tag == "option" and self._select and ("selected" in given or self._select not in self.values):
            self.values[self._select] = given["value"]

    def handle_data(self, data):
        if self._textarea:
            self.values[self._textarea] += data.removeprefix("\n")

    def handle_endtag(self, tag):
        if tag in ("select", "textarea"):
            self._select = self._textarea = None


class Form:
    def __init__(self, client, html):
        self.client, self.fields = client, Fields(html)

    def send(self, **typed):
        response = self.client.post(self.fields.action, self.fields.values | typed, headers=HTMX)
        if "<form" in response.text:
            self.fields = Fields(response.text)
        return response


def opened(client, url, **parameters):
    response = client.get(url, parameters, headers=HTMX)
    assert response.status_code == 200, response.text
    return Form(client, response.text)


def choosing(table, fighter):
    """The address of the running fight's page, with this fighter chosen."""
    return f"{table.url('table')}?chosen={fighter}"
