"""Taking an erased player out of waiting and failed messages, and out of django-q's rows."""

import html
import re
from collections.abc import Callable, Sequence
from datetime import datetime
from typing import Any

from django.core.signing import BadSignature
from django.db.models import Q
from django_q.models import OrmQ, Task
from django_q.signing import SignedPackage

from bot.jobs import dotted_path
from bot.models import Group, Membership, Outgoing, Player
from games.aftermath import maps
from games.models import Guess, Round
from games.tasks import link_resolved
from rankings.privacy.files import delete_on_commit

TAG = re.compile(r"(<[^>]*>)")
# Its arguments hold Telegram's handle on a file, and last the id of whoever posted it.
SCREENING = "photobank.tasks.screen_group_file"


def drop_maps(player: Player, *, now: datetime) -> None:
    """Drop the maps that show a player: those being drawn, those waiting, and their files."""
    rounds = Round.objects.filter(game__participants__player=player, state=Round.State.SCORED)
    rounds.filter(map_queued=False).update(map_queued=True)
    Outgoing.objects.filter(
        callback=dotted_path(maps.discard_map), callback_argument__in=rounds.values("pk")
    ).delete()
    # An older round's file has been swept up already.
    for round_id in rounds.filter(closed_at__gt=now - 2 * maps.LIFE).values_list("pk", flat=True):
        delete_on_commit(maps.discard_map, round_id)


def drop_attachments(files: Sequence[str]) -> None:
    """Drop the waiting messages that would send one of these stored files."""
    gone = set(files)
    for row in Outgoing.objects.filter(params__has_any_keys=["photo", "document"]):
        if gone & {row.params.get("photo"), row.params.get("document")}:
            Outgoing.objects.filter(pk=row.pk).update(state=Outgoing.State.DROPPED, params={})


def scrub_outbox(player: Player, groups: Sequence[Group], alias: str) -> None:
    """Replace a player's name in unsent messages to their groups, and to those groups' members.

    A sent row has no text.
    """
    others = Player.objects.filter(
        pk__in=Membership.objects.filter(group__in=groups).values("player")
    )
    chats = [chat for group in groups for chat in (group.chat_id, group.former_chat_id) if chat]
    rename = _renamer(player.name, alias, spared=list(others.values_list("name", flat=True)))
    rows = Outgoing.objects.filter(
        Q(chat_id__in=chats) | Q(chat_id__in=others.values("telegram_id")),
        state__in=[Outgoing.State.PENDING, Outgoing.State.FAILED],
    )
    # A short link is a position too. Once its guess is gone, nothing says whose, or needs it.
    links = rows.filter(callback=dotted_path(link_resolved))
    links.exclude(callback_argument__in=Guess.objects.filter(distance_m=None).values("pk")).delete()
    for row in rows.select_for_update():
        _rename_in(row.params, rename)
        row.save(update_fields=["params"])


def drop_jobs(player: Player) -> None:
    """Delete the queued and failed jobs that hold a player's files, name or id.

    Other jobs name rows by their keys, and find nothing once those are gone.
    """
    for row in OrmQ.objects.all():
        try:
            job = SignedPackage.loads(row.payload)
        except BadSignature:
            continue  # signed with an earlier secret key: no worker can read it either
        if _screens_for(player, job["func"], job["args"]):
            row.delete()
    # Only failures are kept, with their arguments and tracebacks.
    mention = re.compile(rf"(?<!\w)({re.escape(player.name)}|{player.telegram_id})(?!\w)")
    for task in Task.objects.all():
        if _screens_for(player, task.func, task.args) or mention.search(
            f"{task.args} {task.result}"
        ):
            task.delete()


def _screens_for(player: Player, function: str, arguments: Sequence[object]) -> bool:
    return function == SCREENING and arguments[-1] == player.pk


def _renamer(name: str, alias: str, *, spared: list[str]) -> Callable[[str], str]:
    """Replaces the name as a whole word, but not inside a longer one: Ana is not Ana María."""
    longer = sorted({other for other in spared if name in other}, key=len, reverse=True)
    pattern = re.compile(rf"(?<!\w)(?:{'|'.join(map(re.escape, [*longer, name]))})(?!\w)")
    return lambda text: pattern.sub(lambda found: alias if found[0] == name else found[0], text)


def _rename_in(params: dict[str, Any], rename: Callable[[str], str]) -> None:
    for key in params.keys() & {"text", "caption"}:
        if "parse_mode" in params:
            pieces = TAG.split(params[key])
            pieces[::2] = [html.escape(rename(html.unescape(text))) for text in pieces[::2]]
            params[key] = "".join(pieces)
        else:
            params[key] = rename(params[key])
    for row in params.get("reply_markup", {}).get("inline_keyboard", ()):
        for button in row:
            button["text"] = rename(button["text"])
