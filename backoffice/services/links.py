"""Links that work once: an administrator's sign-in, and the first superuser's."""

import hashlib
import secrets
from datetime import datetime, timedelta

from django.contrib.auth.hashers import make_password
from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import QuerySet

from backoffice import messages
from backoffice.models import Action, AuditEntry, Moderator, SignInLink
from bot import outbox
from bot.models import Group, Player

SIGN_IN_LIFE = timedelta(minutes=10)
SECOND_TAP_LIFE = timedelta(seconds=30)
SETUP_LIFE = timedelta(days=1)


def send(player: Player, group: Group, *, now: datetime) -> None:
    """Send an administrator a new link, in private."""
    text, buttons = messages.sign_in_link(group, sign_in_path(player=player, now=now))
    outbox.send(outbox.private(player), text, buttons=buttons, expires_at=now + SIGN_IN_LIFE)


def sign_in_path(*, player: Player, now: datetime) -> str:
    return _issue("enter", player, until=now + SIGN_IN_LIFE)


def first_superuser_path(*, now: datetime) -> str | None:
    return None if _has_superuser() else _issue("setup", None, until=now + SETUP_LIFE)


def holder(token: str, *, now: datetime, browser: str = "") -> Player | None:
    """Whose link it is, if it is unused, or `browser` has only just used it."""
    link = (_live(token, now) | _live(f"{token} {browser}", now)).select_related("player").first()
    return link.player if link else None


def opens_setup(token: str, *, now: datetime) -> bool:
    return _live(token, now).filter(player=None).exists() and not _has_superuser()


@transaction.atomic
def redeem(token: str, *, now: datetime, browser: str = "") -> Moderator | None:
    """Use a link up, and return its holder's account. `browser` is a secret of the one that asks.

    For a moment the link goes on working for that browser alone, since a double tap throws away
    the answer to the first.
    """
    player = holder(token, now=now, browser=browser)
    if not player:
        return None
    own = f"{token} {browser or secrets.token_hex()}"
    taken = _live(token, now).update(digest=_digest(own), expires_at=now + SECOND_TAP_LIFE)
    if not taken and not _live(own, now).exists():
        return None
    nameless = {"username": f"telegram:{secrets.token_hex(8)}", "password": make_password(None)}
    return Moderator.objects.get_or_create(player=player, defaults=nameless)[0]


@transaction.atomic
def make_first_superuser(token: str, user: User, *, now: datetime) -> bool:
    """Make the first superuser, if the set-up link is good.

    Every start of `serve` has printed a link; the first one used ends them all.
    """
    if not opens_setup(token, now=now) or not SignInLink.objects.filter(player=None).delete()[0]:
        return False
    user.is_staff = user.is_superuser = True
    user.save()
    data = {"account": user.username}
    AuditEntry.objects.create(at=now, action=Action.ADD_ACCOUNT, actor=user, data=data)
    return True


def _issue(page: str, player: Player | None, *, until: datetime) -> str:
    token = secrets.token_urlsafe(32)
    SignInLink.objects.create(digest=_digest(token), player=player, expires_at=until)
    # Not `reverse`, which would load every page of the site into the process that asks.
    return f"/admin/{page}/{token}/"


def _live(token: str, now: datetime) -> QuerySet[SignInLink]:
    return SignInLink.objects.filter(digest=_digest(token), expires_at__gt=now)


def _digest(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()


def _has_superuser() -> bool:
    return User.objects.filter(is_superuser=True, is_active=True).exists()
