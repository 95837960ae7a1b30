from collections.abc import Callable

_BAR = 20


class Progress:
    """A bar and a label for each step, a line each, so that it reads well in a log too."""

    def __init__(self, steps: int, write: Callable[[str], object]) -> None:
        self._steps, self._write, self._done = steps, write, 0

    def step(self, label: str) -> None:
        self._done += 1
        bar = "#" * (_BAR * self._done // self._steps)
        self._write(f"[{bar:.<{_BAR}}] {self._done:>2}/{self._steps} {label}")
