"""A group's photos: the grid, one photo, their pictures, and what is done to them."""

import re
from urllib.parse import urlencode

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.http import require_POST

from backoffice import thumbnails
from backoffice.forms import RemovalForm
from backoffice.selectors import bank, log
from backoffice.selectors.bank import Card, Shelf
from backoffice.services.moderation import Moderation
from backoffice.views.common import ROWS, chosen, for_its_administrators, page_of
from bot.context import Refusal

CARDS = 48
KEY = re.compile(r"[0-9a-f]+")


@for_its_administrators
def grid(request: HttpRequest, work: Moderation) -> HttpResponse:
    group, shelf = work.group, chosen(Shelf, request.GET.get("show"))
    page, photos = page_of(request, bank.shelf(group, shelf), CARDS)
    counts = bank.counts(group.photos.all())
    context = {
        "group": group,
        "shelf": shelf,
        "tabs": [(name, counts.get(name)) for name in Shelf],
        "page": page,
        "cards": bank.cards(group, photos, work.visitor),
    }
    return render(request, "backoffice/bank.html", context)


@for_its_administrators
def photo(request: HttpRequest, work: Moderation, key: str) -> HttpResponse:
    card = _card(work, key)
    history = log.lines(log.entries().filter(photo=card.pk)[:ROWS], work.visitor)
    context = {
        "group": work.group,
        "card": card,
        "is_playing": bank.is_playing(work.group),
        "may_reveal": bool(work.visitor.player),
        "lines": [line for line in history if line.photo_key],
    }
    return render(request, "backoffice/photo.html", context)


@for_its_administrators
def picture(request: HttpRequest, work: Moderation, key: str, size: str) -> HttpResponse:
    # Anyone who may see the grid may see a blur, so the many on a page skip the other checks.
    if size != "blurred" and (size not in {"small", "large"} or _card(work, key).is_blurred):
        raise Http404
    stored = work.group.photos.filter(key=key).exclude(image="").only("image", "group").first()
    if not stored:
        raise Http404
    try:
        with stored.image.open() as file:
            jpeg = file.read()
    except FileNotFoundError as error:
        raise Http404 from error
    if size != "large":
        jpeg = thumbnails.thumbnail(jpeg, blurred=size == "blurred")
    return HttpResponse(jpeg, content_type="image/jpeg")


@for_its_administrators
@require_POST
def reveal(request: HttpRequest, work: Moderation, key: str) -> HttpResponse:
    try:
        work.reveal(_card(work, key).key)
    except Refusal as refusal:
        messages.error(request, refusal.text)
    return redirect("admin:photo", work.group.pk, key)


@for_its_administrators
def moderate(request: HttpRequest, work: Moderation) -> HttpResponse:
    """A bulk action, from the grid or from a photo's own page."""
    posted = request.POST
    # A card's own button looks at that photo, whatever else is ticked.
    action = "look" if "look" in posted else posted.get("action", "")
    keys = [key for key in posted.getlist("look") or posted.getlist("photo") if KEY.fullmatch(key)]
    back = _way_back(request, work, keys)
    if not keys or action not in {"look", "remove", "restore", "return"}:
        if posted:
            messages.warning(request, _("Tick some photos first."))
    elif action == "look":
        work.look(keys)
        back += f"#photo-{keys[0]}"
    elif action == "remove":
        form = RemovalForm(posted if "reason" in posted else None, label_suffix="")
        if not form.is_valid():
            photos = work.group.photos.filter(key__in=keys).order_by("key")
            cards = bank.cards(work.group, photos, work.visitor)
            context = {"group": work.group, "form": form, "cards": cards, "back": back}
            return render(request, "backoffice/remove.html", context)
        _report(request, action, work.remove(keys, form.cleaned_data["reason"]), len(keys))
    else:
        done = work.restore(keys) if action == "restore" else work.return_to_bank(keys)
        _report(request, action, done, len(keys))
    return redirect(back)


def _card(work: Moderation, key: str) -> Card:
    for card in bank.cards(work.group, work.group.photos.filter(key=key), work.visitor):
        return card
    raise Http404


def _way_back(request: HttpRequest, work: Moderation, keys: list[str]) -> str:
    if "show" not in request.POST and len(keys) == 1:
        return reverse("admin:photo", args=[work.group.pk, keys[0]])
    query = {name: request.POST[name] for name in ("show", "page") if name in request.POST}
    return f"{reverse('admin:bank', args=[work.group.pk])}?{urlencode(query)}"


def _report(request: HttpRequest, action: str, done: int, asked: int) -> None:
    """Counts of photos only: how many people were told would say how many gave them."""
    outcome, rule = {
        "remove": (
            ngettext("{count} photo removed.", "{count} photos removed.", done),
            _("A photo that is removed or withdrawn is out of the bank already."),
        ),
        "restore": (
            ngettext("{count} photo restored.", "{count} photos restored.", done),
            _("Only a removed photo can be restored."),
        ),
        "return": (
            ngettext(
                "{count} photo is back in the bank.", "{count} photos are back in the bank.", done
            ),
            _("Only a played photo can go back, and never one that the players voted out."),
        ),
    }[action]
    if done:
        messages.success(request, outcome.format(count=done))
    if left := asked - done:
        unchanged = ngettext("{count} stays as it was.", "{count} stay as they were.", left)
        messages.warning(request, f"{unchanged.format(count=left)} {rule}")
