"""The bot's answer to a pressed button."""

from playground.botapi.entities import utf16_length
from playground.botapi.errors import BadRequestError
from playground.botapi.links import start_payload
from playground.botapi.methods.registry import method
from playground.botapi.params import Params
from playground.botapi.world import World

MAX_ANSWER = 200


class Answer(Params, kw_only=True):
    callback_query_id: str
    text: str = ""
    show_alert: bool = False
    url: str = ""
    cache_time: int = 0


@method("answerCallbackQuery")
def answer_callback_query(world: World, params: Answer) -> bool:
    press = world.state.presses.get(params.callback_query_id)
    if press is None or press.answered:
        raise BadRequestError(
            "query is too old and response timeout expired or query ID is invalid"
        )
    if utf16_length(params.text) > MAX_ANSWER:
        raise BadRequestError("MESSAGE_TOO_LONG")
    if params.url and start_payload(world.state, params.url) is None:
        raise BadRequestError("URL_INVALID")
    press.text, press.url, press.alert = params.text or None, params.url or None, params.show_alert
    press.answered = True  # last, for readers that wait on it without the lock
    return True
