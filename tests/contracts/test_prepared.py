"""Every precompiled query does what its twin does in the plain ORM, whose compiler is private."""

from datetime import timedelta
from importlib import import_module

import pytest
from django.db import transaction
from django.db.models import Model
from django_q.models import OrmQ, Schedule

from bot import heartbeats, jobs, outbox, prepared
from bot import sql as bot_sql
from bot.models import Heartbeat, Lane, Outgoing
from config import sql as config_sql
from games import sql as games_sql
from games.models import Game
from games.tasks import advance_game
from miniapp import sql as miniapp_sql
from roles import sql as roles_sql
from tests.roles.table import SEVEN, Table
from tests.served import ROOT


def plain(row):
    """A model with its annotations and the related rows that came with it, as comparable data."""
    if not isinstance(row, Model):
        return row
    fields = {name: (type(value), value) for name, value in vars(row).items() if name != "_state"}
    related = {name: plain(each) for name, each in row._state.fields_cache.items()}
    return type(row), row._state.db, row._state.adding, fields, related


def table_after(model, change):
    with transaction.atomic():
        count = change()
        rows = list(model.objects.order_by("pk").values())
        transaction.set_rollback(True)
    return count, rows


def edit_by_the_orm(rows, values):
    return rows.delete()[0] if values is None else rows.update(**values)


@pytest.fixture
def calls(stage, monkeypatch):
    """For each query, arguments with which it finds something, in the middle of a Topos round."""
    table = Table(stage, monkeypatch, SEVEN).deal().until_guessing()
    table.guess(table.ana, 5_000)
    table.share("ana")
    stage.wait(10)
    table.share("beto")
    game, seat, now = table.game, table.seat("Ana"), stage.clock.now
    round_, chat, later = game.round.pk, table.group.id, now + timedelta(days=1)
    game.picks.create(number=2, victim=seat)
    game.ballots.create(poll="vote", voter=seat, choice=seat, cast_at=now)
    heartbeats.beat(heartbeats.PLAY, now=now)
    row = outbox.send(outbox.Address(chat), "waiting")
    outbox.edit(row, "edited")
    outbox.edit_message(chat, 7, "edited")
    jobs.run_slowly_at(now, advance_game, 7)
    job = OrmQ.objects.create(key=jobs.SLOW, payload="", lock=now)
    return {
        bot_sql.membership: (chat, table.ana.id),
        bot_sql.current_memberships: (seat.player_id,),
        bot_sql.group_at: (chat,),
        bot_sql.player: (table.ana.id,),
        bot_sql.waiting_after: (row.pk,),
        bot_sql.waiting_in: ([row.chat_id, 1, 2], row.pk),
        bot_sql.waiting_row: (row.pk,),
        bot_sql.drop_row: (row.pk,),
        bot_sql.drop_edits_of: (row.pk,),
        bot_sql.drop_edits_to: (chat, 7),
        bot_sql.mark_sent: ([row.pk, row.pk + 1, 0], now),
        bot_sql.last_beat: (heartbeats.PLAY,),
        bot_sql.silent_parts: ([heartbeats.WEB, heartbeats.PLAY], later),
        bot_sql.beat: (heartbeats.PLAY, later),
        bot_sql.take_lease: (heartbeats.PLAY, "me", later, {"since": now, "until": now}),
        config_sql.next_timer: (),
        config_sql.due_plain_timers: (later,),
        config_sql.a_due_timer_with_options: (later,),
        config_sql.delete_timers: (list(Schedule.objects.values_list("pk", flat=True)[:1]),),
        config_sql.a_free_job: ("sl", later),
        config_sql.free_jobs: (jobs.SLOW, later),
        config_sql.claim: (job.pk, now, {"until": later, "payload": "100% new"}),
        config_sql.delete_job: (job.pk,),
        games_sql.locked_game: ({"group": game.group, "phase": "guessing", "topic": None},),
        games_sql.ids_due_before: (later,),
        games_sql.seats: (game.pk,),
        games_sql.seat: (game.pk, seat.player_id),
        games_sql.present_seat_ids: (game.pk, game.group_id),
        games_sql.guesses_in: (round_,),
        games_sql.guesses_by: (seat.pk, round_),
        roles_sql.own_seat: (seat.pk, seat.player_id, "topos"),
        roles_sql.reports_in: (round_,),
        roles_sql.claims_in: (round_,),
        roles_sql.published_claims: (round_,),
        roles_sql.publish_claims: (round_,),
        roles_sql.board: (round_,),
        roles_sql.ballots: (game.pk, "vote"),
        roles_sql.picks: (game.pk,),
        miniapp_sql.watched: ([0, game.pk, -1],),
        miniapp_sql.game_on_show: (game.pk,),
        miniapp_sql.members_among: (game.group_id, [table.ana.id, table.beto.id, 5]),
        prepared.by_key(Game): (game.pk,),
    }


def test_every_query_agrees_with_its_twin(calls):
    modules = [import_module(f"{path.parent.name}.sql") for path in ROOT.glob("*/sql.py")]
    kinds = prepared.Select | prepared.Change
    listed = {
        each for module in modules for each in vars(module).values() if isinstance(each, kinds)
    }
    assert not {each.twin.__name__ for each in listed - set(calls)}, "give it arguments above"

    for query, given in calls.items():
        args = [each for each in given if not isinstance(each, dict)]
        kwargs = next((each for each in given if isinstance(each, dict)), {})
        name, twin = query.twin.__name__, query.twin(*args, **kwargs)
        if isinstance(query, prepared.Select):
            expected = [plain(row) for row in twin]
            assert expected, name
            assert [plain(row) for row in query(*args, **kwargs)] == expected, name
        else:
            model = twin[0].model
            expected = table_after(model, lambda twin=twin: edit_by_the_orm(*twin))
            assert expected[0], name
            assert table_after(model, lambda q=query, a=args, k=kwargs: q(*a, **k)) == expected, (
                name
            )


def test_a_compiled_query_takes_new_values_each_time(db):
    for part in "abc":
        heartbeats.beat(part, now=heartbeats.LONG_AGO)
    now = heartbeats.LONG_AGO + timedelta(seconds=1)
    for parts in (["a"], ["b"], ["a", "b", "c"], ["c", "x", "y"], ["%s"], []):
        assert sorted(bot_sql.silent_parts(parts, now)) == sorted(set(parts) & set("abc"))


def test_a_number_too_large_to_store_finds_nothing(db):
    assert games_sql.locked_game(pk=10**30) == []


def test_inserting_and_saving_store_what_the_orm_would(db):
    fields = {"chat_id": -(2**50), "lane": Lane.EDIT, "params": {"text": "ñ 100%s"}}
    fields |= {"queued_at": heartbeats.LONG_AGO}
    ours, theirs = prepared.insert(Outgoing(**fields)), Outgoing.objects.create(**fields)

    def stored(row):
        return Outgoing.objects.values().get(pk=row.pk) | {"id": None}

    assert (ours.pk + 1, stored(ours)) == (theirs.pk, stored(theirs))
    for row in (ours, theirs):
        row.original, row.expires_at, row.params = theirs, heartbeats.LONG_AGO, {}
    prepared.save(ours, "original", "params")
    theirs.save(update_fields=["original", "params"])
    assert stored(ours) == stored(theirs)
    assert (stored(ours)["original_id"], stored(ours)["expires_at"]) == (theirs.pk, None)
    prepared.save(ours)
    theirs.save()
    assert stored(ours) == stored(theirs)


def test_a_row_with_a_key_of_its_own_keeps_it(db):
    row = prepared.insert(Heartbeat(part="new", beat_at=heartbeats.LONG_AGO))
    assert Heartbeat.objects.get() == row


def test_a_followed_foreign_key_loads_its_row_once(friends, django_assert_num_queries):
    friends.start_guessing()
    game = Game.objects.get()
    with django_assert_num_queries(1):
        assert game.group.title == game.group.title == "Amigos"
    game.current_round_id = 0
    with pytest.raises(Game.current_round.field.related_model.DoesNotExist):
        _ = game.current_round
