import pytest

from photobank.models import Photo
from tests.cast import PLACES, SEVILLA, labels
from tests.pictures import picture


@pytest.fixture
def dani(friends):
    return friends.dani


def offer(user, seed, **how):
    """Send a file with no position; returns it and the bot's offer."""
    file = user.send_file(user.private, picture(seed, at=None), **how)
    return file, user.private.last


def test_a_pin_after_the_offer_places_the_photo(dani):
    offer(dani, 1)
    dani.pin(dani.private, *SEVILLA)
    photo = Photo.objects.get()
    assert (photo.lat, photo.lon, photo.placed_by_hand) == (*SEVILLA, True)
    assert "Sevilla, España" in dani.private.last.text


def test_typed_coordinates_do_too_but_not_a_live_location(dani):
    offer(dani, 1)
    dani.pin(dani.private, *SEVILLA, live=True)
    assert "pin fijo" in dani.private.last.text
    dani.say(dani.private, "37.38614, -5.99238")
    assert Photo.objects.get().lat == 37.38614


def test_a_pin_that_could_mean_two_photos_is_asked_about(dani):
    offer(dani, 1, name="playa.jpg")
    offer(dani, 2, name="monte.jpg")
    dani.pin(dani.private, *SEVILLA)
    question = dani.private.last
    assert labels(question) == ["Colocar playa.jpg", "Colocar monte.jpg"]
    forged = question.buttons[0].data.replace("37.386140", "nan")
    assert "ya no funciona" in dani.press_data(question, forged).text

    dani.press(question, "monte")
    dani.pin(dani.private, *PLACES[1])
    assert [photo.lat for photo in Photo.objects.order_by("pk")] == [SEVILLA[0], PLACES[1][0]]


@pytest.mark.parametrize("how", ["button", "reply"])
def test_saying_which_photo_beforehand_spares_the_question(dani, how):
    file, answer = offer(dani, 1)
    offer(dani, 2)
    if how == "button":
        dani.press(answer, "Colocarla")
    dani.pin(dani.private, *SEVILLA, reply_to=file if how == "reply" else None)
    assert dani.private.bot_messages[-2].reply_to is file


@pytest.mark.parametrize("ending", ["discarded", "expired"])
def test_a_pin_with_nothing_to_place_says_so(dani, stage, ending):
    _, answer = offer(dani, 1)
    dani.press(answer, "Descartar") if ending == "discarded" else stage.wait(3600)
    dani.pin(dani.private, *SEVILLA)
    assert "ninguna foto pendiente" in dani.private.last.text
    assert not Photo.objects.exists()


def test_a_group_can_turn_it_off(friends, dani):
    offer(dani, 1)
    friends.configure("colocadas a mano")
    dani.pin(dani.private, *SEVILLA)
    assert "ya no admite" in dani.private.last.text
    assert labels(offer(dani, 2)[1]) == []


def test_a_newer_offer_undoes_an_earlier_pick(dani):
    dani.press(offer(dani, 1)[1], "Colocarla")
    offer(dani, 2)
    dani.pin(dani.private, *SEVILLA)
    assert dani.private.last.text == "¿Para qué es este pin?"
