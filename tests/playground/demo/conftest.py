import random

import pytest

from playground import running
from playground.demo import Demo, stocking
from playground.simulation import Simulation
from tests.cast import said


class Table:
    """The demo on the stage's clock, with its thread's work done a game second at a time."""

    def __init__(self, stage):
        self.stage = stage
        self.demo = Demo.create(stage.telegram)
        self.group, self.ana = self.demo.group, self.demo.players[0]
        self.simulation = Simulation(self.demo, random.Random(1))
        stage.settle()
        self.wait(1)

    def wait(self, seconds, *, step=1):
        for _ in range(0, seconds, step):
            stocking.step(self.demo)
            self.simulation.step()
            self.stage.settle()
            self.stage.wait(step)

    def say(self, text):
        self.ana.say(self.group, text)
        self.stage.settle()

    def start(self):
        self.wait(1)
        self.say("/jugar")
        self.wait(12, step=6)
        self.say("/empezar")

    def play_until(self, predicate):
        for _ in range(60):
            if predicate():
                return
            self.wait(20, step=20)
        raise AssertionError(self.group.transcript())

    def play_idly(self):
        """A whole game in which nobody guesses."""
        self.start()
        self.stage.wait(3 * 215)
        assert self.said("Fin de la partida")
        self.wait(1)

    def said(self, fragment):
        return said(self.group, fragment)


@pytest.fixture
def telegram(stage):
    """The stage's, which gets its ordinary ids back afterwards."""
    last_serial = stage.telegram.state.last_serial
    yield stage.telegram
    stage.telegram.state.last_serial = last_serial + 1000


@pytest.fixture
def table(stage, telegram, monkeypatch):
    monkeypatch.setattr(stocking, "STOCK", 3)
    return Table(stage)


@pytest.fixture
def demo(telegram, monkeypatch, settings):
    """A demo with an empty bank, behind the playground's URLs."""
    settings.ROOT_URLCONF = "tests.playground.demo.urls"
    made = Demo.create(telegram)
    monkeypatch.setattr(running, "demo", lambda: made)
    return made


@pytest.fixture
def client(client, settings):
    settings.ALLOWED_HOSTS = ["*"]
    client.defaults["HTTP_HOST"] = "localhost:8000"
    return client
