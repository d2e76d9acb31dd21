"""The queue of rehearsals. It is kept in the database, so that several server processes share it."""

import logging
import os
import subprocess
import sys
import threading
from contextlib import suppress
from datetime import timedelta

from django.db import DatabaseError, IntegrityError, connection, transaction
from django.db.models import QuerySet
from django.utils import timezone

from campaigns.engine.characters import Character
from campaigns.engine.errors import Refused
from campaigns.engine.records import to_json
from campaigns.engine.state import State
from campaigns.engine.wording import listed
from campaigns.store.models import Campaign
from campaigns.store.viewer import Viewer
from combat.models import Rehearsal
from combat.rehearsal.rules.stage import Plan, Stage

Status = Rehearsal.Status
UNFINISHED = (Status.WAITING, Status.RUNNING)

MOST_KEPT = 4  # For one fight.
MOST_QUEUED = 3  # For one campaign, so that it cannot keep the others waiting long.
MOST_SECONDS = 120
SILENCE = timedelta(seconds=15)  # After this long without word of it, a process is taken for dead.
VOUCH_SECONDS = 4
NICENESS = 10
AS_IT_STANDS = "As it stands"
DIED = "Its process ended early. Run it again."

logger = logging.getLogger(__name__)


def runs_of(campaign: Campaign, fight: int) -> QuerySet[Rehearsal]:
    return campaign.rehearsals.filter(fight=fight).order_by("pk")


def request(viewer: Viewer, plan: Plan) -> Rehearsal:
    """Queue a run, unless the same one has been made of the campaign as it now is."""
    Stage(viewer.state, plan)
    title, campaign = _title(viewer.state, plan), viewer.campaign
    with transaction.atomic():
        Campaign.objects.select_for_update().get(pk=campaign.pk)
        runs = list(runs_of(campaign, plan.fight))
        same = [run for run in runs if run.plan == to_json(plan)]
        run = next((r for r in same if r.entry == campaign.last_entry and r.status != Status.STOPPED), None)
        if run is None:
            if campaign.rehearsals.filter(status__in=UNFINISHED).count() >= MOST_QUEUED:
                raise Refused(f"{MOST_QUEUED} rehearsals are under way. Wait for one, or cancel it.")
            _make_room(runs, same, campaign.last_entry)
            run = campaign.rehearsals.create(
                fight=plan.fight, title=title, plan=to_json(plan), entry=campaign.last_entry
            )
    dispatch()
    return run


def _title(state: State, plan: Plan) -> str:
    changes = []
    if plan.add is not None:
        side = f" for {plan.side}" if plan.side else ""
        changes.append(f"with {plan.count} × {state.get(Character, plan.add).name}{side}")
    if plan.drop:
        changes.append(
            f"without {listed([character.name for character in state.many(Character, plan.drop)])}"
        )
    title = ", ".join(changes) or AS_IT_STANDS
    return (title[0].upper() + title[1:])[:300]


def _make_room(runs: list[Rehearsal], same: list[Rehearsal], entry: int) -> None:
    """A run replaces its like. Then the oldest go, but for the one that the rest are compared with."""
    idle = [run for run in runs if not (run.unfinished or run.has_process)]
    gone = [run for run in idle if run in same]
    rest = [run for run in idle if run not in gone]
    rest.sort(key=lambda run: (run.entry == entry, run.title == AS_IT_STANDS))
    gone += rest[: max(0, len(runs) - len(gone) + 1 - MOST_KEPT)]
    Rehearsal.objects.filter(pk__in=[run.pk for run in gone]).delete()


def stop(runs: QuerySet[Rehearsal], why: str) -> None:
    """A process learns of it at its next report."""
    runs.filter(status__in=UNFINISHED).update(status=Status.STOPPED, why_stopped=why)


def forget(runs: QuerySet[Rehearsal]) -> None:
    runs.filter(has_process=False).delete()


def release(runs: QuerySet[Rehearsal], why: str = DIED) -> None:
    """Their process has ended, whether or not it finished."""
    stop(runs, why)
    runs.update(has_process=False)


def dispatch() -> None:
    """Start the run that has waited longest, if none has a process. It writes only if there is cause."""
    if holder := Rehearsal.objects.filter(has_process=True).first():
        if abs(timezone.now() - holder.heard_at) < SILENCE:
            return
        release(Rehearsal.objects.filter(pk=holder.pk, heard_at=holder.heard_at))
    waiting = Rehearsal.objects.filter(status=Status.WAITING)
    if (id := waiting.order_by("pk").values_list("pk", flat=True).first()) is None:
        return
    with suppress(IntegrityError):  # Another thread or server process got there first.
        with transaction.atomic():
            ours = waiting.filter(pk=id).update(
                status=Status.RUNNING, has_process=True, heard_at=timezone.now()
            )
        if ours:
            launch(id)


def launch(id: int) -> None:
    # Without -P, a random.py in the current folder would be imported in place of Python's own.
    command = [sys.executable, "-P", "-m", "voidscreen", "manage", "rehearse", str(id)]
    try:
        if sys.platform == "win32":
            child = subprocess.Popen(command, creationflags=subprocess.BELOW_NORMAL_PRIORITY_CLASS)
        else:
            # In its own group it misses the server's Ctrl-C. It stops when it finds the server gone.
            child = subprocess.Popen(command, stdin=subprocess.DEVNULL, process_group=0)
            with suppress(OSError):
                os.setpriority(os.PRIO_PROCESS, child.pid, os.getpriority(os.PRIO_PROCESS, 0) + NICENESS)
    except OSError as error:
        release(Rehearsal.objects.filter(pk=id), f"Its process could not be started: {error.strerror}.")
    else:
        threading.Thread(target=_see_out, args=[child, id], daemon=True).start()


def _see_out(child: "subprocess.Popen[bytes]", id: int) -> None:
    """Collect the process when it ends, and start the next."""
    run = Rehearsal.objects.filter(pk=id)
    for _ in range(int((MOST_SECONDS + 3 * SILENCE.total_seconds()) / VOUCH_SECONDS)):
        try:
            child.wait(VOUCH_SECONDS)
            break
        except subprocess.TimeoutExpired:
            # On a busy machine it can be slow to report, and is not to be taken for dead.
            with suppress(DatabaseError):
                run.update(heard_at=timezone.now())
    child.kill()
    child.wait()
    try:
        release(run)
        dispatch()
    except DatabaseError as error:
        logger.warning("A rehearsal ended while the database was out of action: %s", error)
    finally:
        connection.close()
