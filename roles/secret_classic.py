"""Classic mode with the guesses out of sight."""

from datetime import datetime

from bot import outbox
from bot.models import GroupSettings
from bot.updates import Message
from games.classic import Classic
from games.disclosure import Progress
from games.models import Game, Guess, Phase
from games.services import status
from roles.messages import secret_classic as messages
from roles.models import GuessCounter


class SecretClassic(Classic):
    key = "secret_classic"
    precedence = 1
    hides_guesses = True

    def suits(self, settings: GroupSettings, player_count: int) -> bool:
        return settings["secret_classic"]

    def game_started(self, game: Game) -> None:
        super().game_started(game)
        if game.group.bot_may_delete:
            outbox.send(game.address.silently(), messages.explained())
        else:
            _play_plain_classic(game)

    def status_text(self, headline: str, progress: Progress) -> str:
        return messages.with_count(headline, progress.guesses)

    def position_sent(self, game: Game, message: Message) -> None:
        """Delete a position sent in the group, or go over to plain classic if the bot may not.

        One that will not count, being early or too soon, gives just as much away.
        """
        if message.chat.is_private or game.phase == Phase.INTERMISSION:
            return
        if game.group.bot_may_delete:
            outbox.delete(message.chat.id, message.message_id)
        else:
            _play_plain_classic(game)

    def acknowledge(self, guess: Guess, now: datetime) -> None:
        if guess.chat_id == guess.participant.player.telegram_id:
            super().acknowledge(guess, now)

    def guess_placed(self, guess: Guess) -> None:
        round_ = guess.round
        if not round_.status_message_id:  # its guesses opened before an upgrade
            counter = GuessCounter.objects.filter(round=round_).first()
            round_.status_message = counter.message if counter else None
            round_.save(update_fields=["status_message"])
        status.refresh(round_, guess.arrived_at)


def _play_plain_classic(game: Game) -> None:
    game.mode = Classic.key
    game.save(update_fields=["mode"])
    outbox.send(game.address.silently(), messages.cannot_delete())
