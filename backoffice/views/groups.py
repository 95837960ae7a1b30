"""A group's members, settings, daily photos and history."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from backoffice.forms import SettingsForm
from backoffice.models import Action
from backoffice.selectors import daily, log
from backoffice.selectors.members import listed
from backoffice.services.moderation import Moderation
from backoffice.views.common import for_its_administrators, page_of, searched
from daily.messages import plan as plan_messages
from daily.selectors import plan_of


@for_its_administrators
def members(request: HttpRequest, work: Moderation) -> HttpResponse:
    """List a group's members, with no word of who has given photos, or how many."""
    query = searched(request)
    page, _rows = page_of(request, listed(work.group, query))
    context = {"group": work.group, "page": page, "query": query}
    return render(request, "backoffice/members.html", context)


@for_its_administrators
@require_POST
def bar(request: HttpRequest, work: Moderation, player_id: int) -> HttpResponse:
    player = get_object_or_404(work.group.memberships, player__pk=player_id).player
    barred = request.POST.get("barred") == "yes"
    work.set_barred(player, barred=barred)
    text = _("{name} can no longer give photos.") if barred else _("{name} can give photos again.")
    messages.success(request, text.format(name=player.name))
    return redirect("admin:members", work.group.pk)


@for_its_administrators
def settings(request: HttpRequest, work: Moderation) -> HttpResponse:
    form = SettingsForm(work.group, request.POST or None)
    if not form.is_valid():
        return render(request, "backoffice/settings.html", {"group": work.group, "form": form})
    work.change_settings(form.changes)
    messages.success(request, _("Saved. Changes apply from the next game."))
    return redirect("admin:settings", work.group.pk)


@for_its_administrators
def dailies(request: HttpRequest, work: Moderation) -> HttpResponse:
    plan = plan_of(work.group)
    page, rows = page_of(request, work.group.dailies.select_related("photo", "source").reverse())
    context = {
        "group": work.group,
        "status": plan_messages.status(plan),
        "timetable": plan_messages.timetable(plan),
        "page": page,
        "lines": daily.lines(rows),
    }
    return render(request, "backoffice/daily.html", context)


@for_its_administrators
def history(request: HttpRequest, work: Moderation) -> HttpResponse:
    entries = log.entries().filter(group=work.group).exclude(action=Action.EXPORT)
    page, rows = page_of(request, entries)
    context = {"group": work.group, "page": page, "lines": log.lines(rows, work.visitor)}
    return render(request, "backoffice/history.html", context)
