"""The page's words. It gets them in every language, since only its socket knows the game's."""

from django.utils import translation
from django.utils.translation import gettext as _

from bot.models import Group


def in_every_language() -> dict[str, dict[str, str]]:
    words = {}
    for language, _name in Group.LANGUAGES:
        with translation.override(language):
            words[language] = _words()
    return words


def _words() -> dict[str, str]:
    """A refusal's reason and a game's phase are keys too."""
    return {
        "loading": _("Loading…"),
        "offline": _("No connection. Trying again…"),
        "outside": _("Open the map from Telegram, with the button under the round's photo."),
        "forged": _("Telegram didn't sign this visit for this bot. Open the map from its button."),
        "expired": _("This map has been open too long. Close it and press its button again."),
        "not_a_member": _(
            "This map is only for the members of its group. If you are one, try again shortly."
        ),
        "no_game": _("There is no game going on. Type /jugar in your group."),
        "malformed": _("Something went wrong. Close the map and open it again."),
        "replaced": _("You have the map open in too many places. Use the newest."),
        "round": _("Round {number} of {total}"),
        "dealing": _("Read your role"),
        "sending": _("On its way…"),
        "debate": _("Time to argue"),
        "coup": _("Coup against the analyst"),
        "vote": _("Final vote"),
        "finished": _("Game over"),
        "aborted": _("Game called off"),
        "abortedWhy": _("This game ended early, with no points for anyone."),
        "dealingClock": _("Starts in"),
        "readingClock": _("Opens in"),
        "guessingClock": _("Time left"),
        "intermissionClock": _("Next in"),
        "photo": _("The round's photo"),
        "photoGone": _("This photo is no longer available."),
        "photoKeys": _("Photo. Zoom with + and −, and move it with the arrow keys."),
        "mapKeys": _(
            "Map. Move it with the arrow keys, zoom with + and −, place the pin with Enter."
        ),
        "seePhoto": _("See the photo"),
        "seeMap": _("🗺 See the map"),
        "zoomIn": _("Zoom in"),
        "zoomOut": _("Zoom out"),
        "search": _("Search for a place"),
        "nothingFound": _("Nothing by that name. Try a town nearby."),
        "sighting": _("Last sighting"),
        "news": _("News of the game"),
        "bulletin": _("Bulletin {number}:"),
        "bordersClosing": _("🚨 Borders closing! Someone has hit."),
        "youHit": _("🎯 Hit! You closed the borders."),
        "papers": _("Your role and report"),
        "guesses": _("Guesses: yours {own}, others' {others}"),
        "claims": _("Who says what ({count})"),
        "you": _("You"),
        "secret": _("secret"),
        "watching": _("👀 You're watching. You can join the next game."),
        "tapTheMap": _("Tap the map"),
        "notOpen": _("Not open yet"),
        "wait": _("Wait {seconds} s"),
        "send": _("Send guess"),
        "sendingGuess": _("Sending…"),
        "sent": _("✅ Guess sent."),
        "ready": _("Done ({ready}/{present})"),
        "points": _("{points} pts"),
        "satOut": _("sat out"),
        "noGuess": _("no guess"),
        "last": _("Last"),
        "lastCounts": _("for the side"),
        "lastOf": _("Last: {name}"),
        "best": _("Best"),
        "bestCounts": _("for points"),
        "bestOf": _("Best: {name}"),
        "inRing": _("Inside the winning ring"),
        "agentsWin": _("🕵️ The agents take the round."),
        "molesWin": _("🐀 The moles take the round."),
        "backToChat": _("Back to the chat"),
    }
