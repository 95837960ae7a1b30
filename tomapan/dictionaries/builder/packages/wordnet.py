"""Princeton WordNet's hierarchy of nouns, whose ids the Romanian WordNet shares."""

from collections import defaultdict
from pathlib import Path


class Hierarchy:
    def __init__(self, data_noun: Path) -> None:
        self._children: dict[str, list[str]] = defaultdict(list)
        # Lincoln is one lawyer, not a kind of lawyer.
        self.individuals: set[str] = set()
        self._by_words: dict[str, list[str]] = defaultdict(list)
        for line in data_noun.read_text().splitlines():
            if line.startswith(" "):
                continue
            fields = line.partition(" | ")[0].split()
            self._by_words[f"{fields[4]}.{fields[1]}"].append(fields[0])
            for symbol, target in zip(fields, fields[1:], strict=False):  # noqa: RUF007
                if symbol in ("@", "@i"):
                    self._children[target].append(fields[0])
                if symbol == "@i":
                    self.individuals.add(fields[0])

    def below(self, roots: str) -> set[str]:
        """The ids of everything that is a kind of one of these roots.

        Roots are given by first word and lexicographer file, as in `tree.20 shrub.20`.
        """
        waiting = [each for root in roots.split() for each in self._by_words[root]]
        found: set[str] = set()
        while waiting:
            fresh = set(self._children[waiting.pop()]) - found
            found |= fresh
            waiting += fresh
        return found
