import pytest

from tests.hazards.forecasts.helpers import attribute, runs_in

pytestmark = pytest.mark.slow

SETTING = """
from tests.hazards.helpers import field, flare, irradiate
from tests.table import Table
table = Table("savage", real_dice=False)
user = User.objects.get(username="administrator")
Membership.objects.create(campaign=table.campaign, user=user, role="referee")
ana = table.add("Ana", gear=["Purge pill"])
irradiate(table, ana, 14)
field(table, 3, [ana])
flare(table, ana)
print(table.url("forecast"))
"""


def test_two_processes_take_turns_at_one_forecast(server):
    client = server.client("administrator")
    path = server.shell(SETTING)
    with server.twin() as twin:
        page = results = client.get(path).text
        for each in (twin, server, twin):
            before, data = results, {"tallies": attribute(results, "tallies")}
            response = client.post(each.url + attribute(page, "sharpen"), data=data)
            assert response.status_code == 200
            results = response.text
            assert attribute(results, "tallies") != attribute(before, "tallies")
            assert runs_in(results) >= runs_in(before)
