"""What the page may ask for."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from bot.models.people import NAME_LENGTH
from bot.text import MESSAGE_LENGTH


class Where(forms.Form):
    lat = forms.FloatField(min_value=-90, max_value=90)
    lon = forms.FloatField(min_value=-180, max_value=180)


class Watch(forms.Form):
    player = forms.IntegerField(required=False)
    after = forms.IntegerField(required=False)
    limit = forms.IntegerField(min_value=1, max_value=100_000)


class AsPlayer(forms.Form):
    player = forms.IntegerField()


class InChat(AsPlayer):
    chat = forms.ChoiceField(choices=[("group", "group"), ("private", "private")])


class Send(InChat):
    reply_to = forms.IntegerField(required=False)


class AboutMessage(InChat):
    message = forms.IntegerField()


class Text(forms.Form):
    text = forms.CharField(label=_("Message"), max_length=MESSAGE_LENGTH)


class Say(Send, Text):
    pass


class Edit(AboutMessage, Text):
    pass


class Pin(Send, Where):
    pass


class Attach(Send):
    file = forms.FileField(label=_("File"))
    compress = forms.BooleanField(required=False)
    album = forms.SlugField(required=False, max_length=32)


class Press(AboutMessage):
    button = forms.CharField(strip=False)


class Follow(AsPlayer):
    url = forms.CharField()


class Simulate(AsPlayer):
    simulated = forms.BooleanField(required=False)


class AddPlayer(forms.Form):
    name = forms.CharField(label=_("Name"), required=False, max_length=NAME_LENGTH)
    simulated = forms.BooleanField(required=False)


class Search(forms.Form):
    text = forms.CharField(required=False, max_length=200)


class Look(Where):
    radius = forms.FloatField(min_value=0)


class BadInputError(Exception):
    """A request that cannot be carried out. Its text is for the person at the page."""


def read(form: forms.Form) -> dict[str, Any]:
    for name, errors in form.errors.items():
        raise BadInputError(f"{form[name].label}: {errors[0]}")
    return form.cleaned_data
