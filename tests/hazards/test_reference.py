from campaigns.engine.events import EVENT_TYPES


def test_each_hazard_line_links_to_a_heading_in_the_rules_reference(nomad):
    page = nomad.client().get("/rules/hazards/").content.decode()
    headings = {
        rule.removeprefix("hazards#") for t in EVENT_TYPES.values() if (rule := t.rule).startswith("hazards#")
    }
    assert len(headings) > 5
    assert {heading for heading in headings if f'id="{heading}"' not in page} == set()
