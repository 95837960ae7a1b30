"""People at the back office's door, each with a browser of their own."""

import html
import re
from urllib.parse import urlsplit

from django.contrib.auth.models import Group as Team
from django.contrib.auth.models import User
from django.test import Client
from django.urls import reverse

from bot.models import Group


def link_for(admin, chat):
    admin.say(chat, "/panel")
    return urlsplit(admin.private.last.buttons[0].url).path


def by_panel(admin, chat):
    browser = Client()
    assert browser.post(link_for(admin, chat)).status_code == 302
    return browser


def staff(name, *teams, superuser=False):
    user = User.objects.create(username=name, is_staff=True, is_superuser=superuser)
    user.groups.set(Team.objects.get(name=team) for team in teams)
    browser = Client()
    browser.force_login(user, "django.contrib.auth.backends.ModelBackend")
    return browser


def url(name, *arguments):
    return reverse(f"admin:{name}", args=arguments)


def words(response):
    """What a reader sees of a page."""
    assert response.status_code < 500
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", response.text)).split())


class Desk:
    """An administrator at work on their group."""

    def __init__(self, admin, chat):
        self.browser = by_panel(admin, chat)
        self.group = Group.objects.get(chat_id=chat.id)

    def get(self, name, *arguments, **query):
        return self.browser.get(url(name, self.group.pk, *arguments), query)

    def post(self, name, *arguments, **data):
        return self.browser.post(url(name, self.group.pk, *arguments), data, follow=True)

    def act(self, action, *photos, **data):
        keys = [photo.key for photo in photos]
        return words(self.post("moderate", action=action, photo=keys, show="unplayed", **data))

    def shelf(self, name):
        return re.findall(r'id="photo-(\w+)"', self.get("bank", show=name).text)

    def everything(self):
        """Every page about the group, as it was sent."""
        shelves = ("unplayed", "played", "badly_rated", "retired", "removed", "withdrawn")
        pages = [self.get("bank", show=name) for name in shelves]
        pages += [self.get("photo", photo.key) for photo in self.group.photos.order_by("key")]
        pages += [self.get("history")]
        assert {page.status_code for page in pages} == {200}
        return re.sub(r'csrfmiddlewaretoken" value="\w+"', "", "".join(page.text for page in pages))
