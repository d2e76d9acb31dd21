import asyncio

from voidscreen.intake import Intake


def test_whoever_acted_is_served_ahead_of_a_queue_of_watchers(monkeypatch):
    monkeypatch.setattr("voidscreen.intake.embedded_file", lambda: True)
    served = []

    async def pages(scope, receive, send):
        served.append(scope["headers"][0][1])
        await asyncio.sleep(0)

    async def ask():
        intake = Intake(pages)
        kinds = [b"1", b"1", b"1", b"own"]
        await asyncio.gather(*(intake({"headers": [(b"x-live", kind)]}, None, None) for kind in kinds))

    asyncio.run(ask())
    assert served == [b"1", b"own", b"1", b"1"]
