from campaigns.web.forms import ACTIONS

# No script reads these of a form.
HARMLESS = {"before", "hidden", "name", "role", "target"}


def test_no_field_hides_a_property_of_its_form_from_the_scripts(laptop):
    """In a browser, a field named `attributes` becomes `form.attributes`, and htmx fails on the form."""
    names = sorted({name for form in ACTIONS.everything() for name in form.base_fields})
    hiding = laptop.evaluate("names => names.filter(name => name in document.createElement('form'))", names)
    assert "name" in hiding
    assert set(hiding) <= HARMLESS
