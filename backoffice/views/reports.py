from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone

from backoffice.access import Visitor
from backoffice.models import Action, AuditEntry
from backoffice.reports import spreadsheet
from backoffice.reports.figures import Figures
from backoffice.reports.scope import ScopeForm
from backoffice.reports.sections import SECTIONS
from backoffice.selectors.bank import Shelf
from backoffice.views.common import for_report_readers

# The rest are in the export.
MOST_ROWS = 110


@for_report_readers
def page(request: HttpRequest, visitor: Visitor) -> HttpResponse:
    form = ScopeForm(request.GET.dict())
    if not form.is_valid():
        return _refusal(request, form)
    figures = Figures(form.scope)
    sections = {name: build(figures) for name, build in SECTIONS.items()}
    context = {
        "form": form,
        "games": len(figures.games),
        "players": len({player_id for _game_id, player_id in figures.seats}),
        "hits": sum(row.hits for row in figures.totals),
        "unplayed": figures.shelves[Shelf.UNPLAYED],
        "sections": [(name, each, each.rows[:MOST_ROWS]) for name, each in sections.items()],
    }
    return render(request, "backoffice/reports.html", context)


@for_report_readers
def export(request: HttpRequest, visitor: Visitor, name: str) -> HttpResponse:
    if name not in SECTIONS:
        raise Http404
    form = ScopeForm(request.GET.dict())
    if not form.is_valid():
        return _refusal(request, form)
    section, now = SECTIONS[name](Figures(form.scope)), timezone.now()
    separator = ";" if request.GET.get("separator") == "semicolon" else ","
    filename = f"topos-{name}-{now:%Y-%m-%d}.csv"
    AuditEntry.objects.create(
        at=now,
        action=Action.EXPORT,
        actor=visitor.user,
        group=form.scope.group,
        data={"file": filename},
    )
    return HttpResponse(
        spreadsheet.to_csv([section.headers, *section.rows], separator=separator),
        content_type="text/csv; charset=utf-8",
        headers={"Content-Disposition": f'attachment; filename="{filename}"'},
    )


def _refusal(request: HttpRequest, form: ScopeForm) -> HttpResponse:
    return render(request, "backoffice/reports.html", {"form": form}, status=400)
