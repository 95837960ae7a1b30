from dataclasses import replace
from datetime import timedelta
from io import StringIO

import pytest
from django.core.management import CommandError, call_command
from django.db import IntegrityError, connection
from django.db.models import F
from django.test.utils import CaptureQueriesContext

from bot.models import Outgoing
from games.models import Game, Rating, Round
from medals import catalogue, tasks
from medals.models import Bookmark, MedalGrant, Progress
from medals.rules.facts import Seat
from medals.rules.goals import times
from medals.selectors import rarity
from medals.services import granting
from photobank.models import Photo
from rankings import history
from rankings.privacy.erasure import erase
from tests.medals.script import ANA, BETO, CARLA, Club, Pin, game, shown, topos
from tests.stage import START

pytestmark = pytest.mark.django_db

HIT = shown(50)


def state():
    grants = MedalGrant.objects.values_list("player", "key", "game", "earned_at", "first")
    return sorted(grants), dict(Progress.objects.values_list("player", "tallies"))


def forget_medals():
    for model in (MedalGrant, Progress, Bookmark):
        model.objects.all().delete()


def backfill(*arguments):
    call_command("backfill_medals", *arguments, stdout=(out := StringIO()))
    return out.getvalue()


def judged(*scripts, size=4):
    club = Club(size=size)
    club.games = club.play(*scripts)
    backfill()
    return club


def test_granting_game_by_game_and_backfilling_agree_on_a_generated_history():
    group = history.new_group(players=9, time_zone="Asia/Tokyo")
    history.generate(group, games=32, seed=3, until=START, days=9)
    generated = state()
    forget_medals()

    # Take the history back, and let it happen again: no job sees anything of its future.
    games = list(group.games.order_by("pk"))
    photos = dict(Photo.objects.values_list("pk", "added_at"))
    group.games.update(phase="aborted", settled_at=None)
    Photo.objects.update(added_at=START + timedelta(days=1))
    for index, ended in enumerate(games):
        group.games.filter(pk=ended.pk).update(phase="finished")
        if index:
            group.games.filter(pk=games[index - 1].pk).update(
                settled_at=games[index - 1].settled_at
            )
        for photo_id in [pk for pk, added_at in photos.items() if added_at <= ended.ended_at]:
            Photo.objects.filter(pk=photo_id).update(added_at=photos.pop(photo_id))
        tasks.grant_medals(group.pk, clock=lambda ended=ended: ended.ended_at)
    live = state()

    forget_medals()
    backfill()
    assert live == state() == generated
    keys = {key for _player, key, *_rest in live[0]}
    assert len(keys) > 50
    assert keys >= {"first_photo", "first_rating", "loved_photo", "likes_50"}


def test_backfilling_reports_progress_says_nothing_and_changes_nothing_the_second_time():
    club = Club()
    club.play(*[game(HIT)] * 12)
    assert "12/12 games" in backfill("--group", str(club.group.pk))
    club.group.medal_grants.filter(key="first_hit").update(showcase_slot=0)
    before = list(MedalGrant.objects.order_by("pk").values()), state()
    assert "New medals: 0" in backfill()
    assert (list(MedalGrant.objects.order_by("pk").values()), state()) == before
    assert not Outgoing.objects.exists()
    assert not MedalGrant.objects.filter(to_announce=True).exists()
    with pytest.raises(CommandError, match="no group 0"):
        backfill("--group", "0")


def test_the_database_refuses_a_second_grant():
    judged(game())
    grant = MedalGrant.objects.filter(first=False).first()
    grant.pk = None
    with pytest.raises(IntegrityError):
        grant.save()


def test_a_medal_added_later_is_dated_to_the_game_that_earned_it(monkeypatch):
    club = judged(game(players=(BETO, CARLA)), game(players=(ANA, BETO)), game())
    new = replace(catalogue.BY_KEY["games_10"], key="games_2", goal=times(2, Seat))
    monkeypatch.setattr(catalogue, "MEDALS", (*catalogue.MEDALS, new))
    monkeypatch.setattr(catalogue, "EDITION", "next")
    tasks.grant_medals(club.group.pk, clock=lambda: START)
    grants = club.group.medal_grants.filter(key="games_2").order_by("player")
    _first, second, third = club.games
    assert [(each.game, each.earned_at, each.first) for each in grants] == [
        (third, third.ended_at, False),
        (second, second.ended_at, True),
        (third, third.ended_at, False),
    ]
    assert state()[1][club.people[BETO].pk]["games_10"] == [3, None]


def test_an_eased_condition_moves_dates_and_the_first_place_back(monkeypatch):
    club = judged(game(players=(BETO, CARLA)), game(HIT), game(shown(None, 50)))
    assert club.firsts("first_hit") == [ANA]
    eased = replace(catalogue.BY_KEY["first_hit"], goal=times(1, Seat))
    monkeypatch.setattr(catalogue, "MEDALS", (eased,))
    backfill()
    assert club.firsts("first_hit") == [BETO]
    assert club.group.medal_grants.get(key="first_hit", first=True).game == club.games[0]


def test_within_a_game_the_earlier_deed_is_first_and_then_the_better_place():
    club = judged(game(shown(Pin(5000, at=9), Pin(50, at=21), Pin(10, at=20)), shown(4, 4)))
    assert club.firsts("first_guess") == [ANA]
    assert club.firsts("first_hit") == [CARLA]
    assert club.firsts("first_game") == [BETO]


def test_ratings_and_photos_wait_for_the_first_game_to_end_after_them():
    club = Club()
    games = club.play(
        game(shown(ratings={ANA: True}), at="2031-03-11 18:00"),
        game(at="2031-03-11 18:05"),  # ends while the first one's ratings are open
        game(at="2031-03-11 18:30"),
    )
    club.photo(BETO, games[1].started_at + timedelta(seconds=30)).save()
    club.photo(CARLA, games[1].ended_at - timedelta(seconds=5)).save()  # may still be decoding
    backfill()
    grants = club.group.medal_grants.filter(key__in=["first_rating", "first_photo"])
    assert [grant.game for grant in grants.order_by("player")] == [games[2], games[1], games[2]]


def test_aborted_games_and_void_rounds_count_for_nothing():
    club = Club()
    aborted, finished, _next = club.play(
        game(HIT, mode="secret_classic"),
        game(shown(), shown(50, source=BETO, ratings={ANA: True})),
        game(),
    )
    Game.objects.filter(pk=aborted.pk).update(phase="aborted")
    Round.objects.filter(game=finished, number=2).update(state="void")
    finished.participants.update(won=False)
    backfill()
    assert Rating.objects.exists()
    assert club.medals(ANA) == club.medals(BETO) == {"first_game"}


@pytest.mark.parametrize("interlude", [game(shown(4, source=ANA)), topos("mole", shown(4))])
def test_sitting_out_and_decoys_neither_count_nor_break_a_streak(interlude):
    club = judged(game(HIT, HIT), interlude, size=8)
    assert not club.medals() & {"within_5_m", "hit_streak_3"}
    club.play(game(HIT))
    backfill()
    assert "hit_streak_3" in club.medals()


def test_a_first_hit_with_the_clock_nearly_out_beats_the_buzzer():
    assert "last_seconds" in judged(game(shown(Pin(50, at=176)))).medals()


def test_a_change_of_time_zone_rewrites_nothing():
    club = judged(game(at="2031-03-11 18:00"))
    before = state()
    type(club.group).objects.update(time_zone="UTC")
    backfill()
    assert state() == before


def test_an_erasure_takes_nothing_from_anyone():
    club = judged(game(shown(11_000, 11_050), shown(None, 50), shown(source=BETO)))
    others = MedalGrant.objects.exclude(player=club.people[BETO]).order_by("pk").values()
    before = list(others)
    erase(club.people[BETO], now=START)
    backfill()
    assert list(others.all()) == before
    assert "lost_together" in club.medals(ANA)
    assert club.firsts("first_hit") == [BETO]
    assert not Progress.objects.filter(player=club.people[BETO]).exists()
    found = {each.medal.key: each for each in rarity.in_group(club.group)}
    assert (found["first_game"].holders, found["first_game"].people) == (2, 3)


def test_a_player_erased_before_the_judging_earns_nothing_and_is_first_in_nothing():
    club = Club()
    club.play(game(shown(50, 60), shown(11_000, 11_050)))
    erase(club.people[ANA], now=START)
    backfill()
    assert (club.medals(ANA), club.firsts("first_hit")) == (set(), [BETO])


def test_a_game_takes_as_many_queries_after_a_long_history_as_after_a_short_one():
    def queries_after(games):
        club = Club(size=5)
        club.play(*[game(HIT)] * games)
        granting.backfill(club.group)
        club.play(game(shown(4, ratings={ANA: True}), players=4))
        with CaptureQueriesContext(connection) as queries:
            assert granting.advance(club.group) == 1
        return len(queries)

    assert queries_after(1) == queries_after(25)


def test_groups_do_not_share_medals():
    here, there = judged(game(HIT)), Club()
    there.people = here.people
    there.play(game(shown(None, 50)))
    backfill()
    assert (here.firsts("first_hit"), there.firsts("first_hit")) == ([ANA], [BETO])
    assert "first_hit" not in there.medals(ANA)
    assert not MedalGrant.objects.exclude(group=F("game__group")).exists()
