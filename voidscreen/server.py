"""Starting and stopping the server."""

import gc
import os
import signal
import socket
import sys
import threading
from contextlib import suppress

import uvicorn
from django.conf import settings
from django.core.management import CommandError, call_command
from django.db import Error, connection
from django.db.migrations.recorder import MigrationRecorder

from campaigns.accounts import links
from campaigns.accounts.addresses import EVERY_ADDRESS, origin, table_origins
from campaigns.accounts.models import Purpose
from campaigns.features.transfer.unfinished import discard_abandoned
from campaigns.store.upgrades.database import require_up_to_date
from voidscreen import backups
from voidscreen.asgi import build_application
from voidscreen.database import embedded_file
from voidscreen.demo import open_demo
from voidscreen.live.stream import Streams
from voidscreen.sockets import Connection, event_loop, listen


class Server(uvicorn.Server):
    def __init__(self, application: Streams, greeting: str) -> None:
        config = uvicorn.Config(
            application,
            loop=event_loop(),
            http=Connection,
            lifespan="off",
            ws="none",
            log_config=None,
            access_log=False,
            server_header=False,
            proxy_headers=bool(settings.TRUSTED_PROXIES),
            forwarded_allow_ips=settings.TRUSTED_PROXIES,
            timeout_keep_alive=75,  # Longer than a proxy's, so that the proxy is the one to hang up.
        )
        super().__init__(config)
        self.application = application
        self.greeting = greeting

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        print(self.greeting, flush=True)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self.application.poller.close()
        # A slow request's thread cannot be interrupted. The database rolls its transaction back.
        deadline = threading.Timer(1.5, os._exit, [0])
        deadline.daemon = True
        deadline.start()
        await super().shutdown(sockets)


def serve(host: str, port: int) -> None:
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with suppress(KeyboardInterrupt), listen(host, port) as listener, backups.restores_held_off():
        try:
            _prepare_database()
            welcome = greeting(host, listener.getsockname()[1])
        except Error as error:
            raise CommandError(
                f"The database ({embedded_file() or 'DATABASE_URL'}) cannot be used: {error}"
            ) from error
        connection.close()
        server = Server(build_application(), welcome)
        gc.freeze()  # What has loaded so far stays for good, so collections need not pause to look at it.
        gc.set_threshold(20_000)  # A page makes thousands of objects, and frees nearly all by itself.
        sys.setswitchinterval(0.001)  # Beside a thread that is busy, each query waits this long to go on.
        server.run([listener])


def _prepare_database() -> None:
    if path := embedded_file():
        backups.refuse_newer(MigrationRecorder(connection).applied_migrations(), path)
        call_command("migrate", interactive=False, verbosity=0)
    else:
        require_up_to_date()
    call_command("clearsessions")
    discard_abandoned()


def greeting(host: str, port: int) -> str:
    here = origin("127.0.0.1" if host in EVERY_ADDRESS else host, port)
    lines = [f"Voidscreen is running at {here}/"]
    if settings.HTTPS:
        here = f"https://{settings.ALLOWED_HOSTS[0]}"
    elif origins := table_origins(host, port):
        lines.append(f"Phones on the same network use {origins[0]}/")
        lines += [f"  or, if that does not answer, {other}/" for other in origins[1:]]
    elif host in EVERY_ADDRESS:
        lines.append("This computer is on no network, so phones cannot reach it yet.")
    else:
        lines.append("Only this computer can reach it. To let phones in, add --host 0.0.0.0")
    if path := embedded_file():
        lines.append(f"Your data is in {path.parent}")
    if settings.DEMO:
        lines += ["", "Sign in to the demo at one click. To be two people at once, use a private window."]
        lines += [f"  {role + ':':<15}{here}{link}" for role, link in open_demo().items()]
    elif not links.has_administrator():
        lines += [
            "",
            f"Create the administrator with this one-time link: {here}{links.issue(Purpose.SET_UP)}",
        ]
    return "\n".join([*lines, "", "Press Ctrl-C to stop."])
