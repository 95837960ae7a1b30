from collections.abc import Callable

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from medals.rules.dates import whole_years
from medals.rules.facts import Reception, Showing, Turn
from medals.rules.goals import different, once, times, total
from medals.rules.medal import Category, Medal


def _every_guesser(photo: Showing, holds: Callable[[Turn], object]) -> bool:
    guessers = photo.scene.guessers
    return len(guessers) >= 3 and all(map(holds, guessers))


MEDALS = (
    Medal(
        "photo_played",
        Category.SOURCE,
        "🎞️",
        pgettext_lazy("medal", "Premiere"),
        _("Have a photo of yours played."),
        once(Showing),
    ),
    Medal(
        "photos_10",
        Category.SOURCE,
        "🗂️",
        pgettext_lazy("medal", "Reliable Source"),
        _("Have 10 of your photos played."),
        times(10, Showing),
    ),
    Medal(
        "photos_50",
        Category.SOURCE,
        "⛲",
        pgettext_lazy("medal", "Bottomless Source"),
        _("Have 50 of your photos played."),
        times(50, Showing),
    ),
    Medal(
        "countries_5",
        Category.SOURCE,
        "🧳",
        pgettext_lazy("medal", "Frequent Flyer"),
        _("Have your photos from 5 countries played."),
        different(5, Showing, lambda photo: [photo.scene.country]),
    ),
    Medal(
        "countries_15",
        Category.SOURCE,
        "🛫",
        pgettext_lazy("medal", "Out of Pages"),
        _("Have your photos from 15 countries played."),
        different(15, Showing, lambda photo: [photo.scene.country]),
    ),
    Medal(
        "photo_continents_3",
        Category.SOURCE,
        "🌍",
        pgettext_lazy("medal", "Globetrotter"),
        _("Have your photos from 3 continents played."),
        different(3, Showing, lambda photo: [photo.scene.continent]),
    ),
    Medal(
        "baffling_photo",
        Category.SOURCE,
        "🌫️",
        pgettext_lazy("medal", "Without a Trace"),
        _("Nobody comes within 100 km of your photo, with 3 or more guessing."),
        once(Showing, lambda photo: _every_guesser(photo, lambda turn: turn.beyond(100_000))),
    ),
    Medal(
        "obvious_photo",
        Category.SOURCE,
        "🗼",
        pgettext_lazy("medal", "Open Secret"),
        _("Everyone who guesses hits your photo, and they are 3 or more."),
        once(Showing, lambda photo: _every_guesser(photo, lambda turn: turn.hit)),
    ),
    Medal(
        "loved_photo",
        Category.SOURCE,
        "👏",
        pgettext_lazy("medal", "Standing Ovation"),
        _("A photo of yours gets 3 or more 👍 and no 👎."),
        once(Reception, lambda votes: votes.good >= 3 and not votes.bad),
    ),
    Medal(
        "likes_50",
        Category.SOURCE,
        "😎",
        pgettext_lazy("medal", "Influencer"),
        _("Collect 50 👍 with your photos."),
        total(50, Reception, lambda votes: votes.good),
    ),
    Medal(
        "old_photo",
        Category.SOURCE,
        "📼",
        pgettext_lazy("medal", "Cold Case"),
        _("Have a photo played 10 or more years after you took it."),
        once(
            Showing,
            lambda photo: photo.taken_date and whole_years(photo.taken_date, photo.played_on) >= 10,
        ),
        hidden=True,
    ),
    Medal(
        "high_photo",
        Category.SOURCE,
        "🏔️",
        pgettext_lazy("medal", "Thin Air"),
        _("Have a photo played that you took above 2,500 m."),
        once(Showing, lambda photo: (photo.altitude_m or 0) > 2500),
    ),
    Medal(
        "night_photo",
        Category.SOURCE,
        "🔦",
        pgettext_lazy("medal", "Stakeout"),
        _("Have a photo played that you took between 00:00 and 05:00."),
        once(Showing, lambda photo: photo.taken_time is not None and photo.taken_time.hour < 5),
        hidden=True,
    ),
    Medal(
        "three_in_a_game",
        Category.SOURCE,
        "🖼️",
        pgettext_lazy("medal", "Solo Show"),
        _("Have 3 of your photos played in one game."),
        once(Showing, lambda photo: photo.nth_in_game >= 3),
    ),
)
