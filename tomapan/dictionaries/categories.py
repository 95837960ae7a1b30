"""The categories, the packs they make, and their words for the kind of thing."""

from string import ascii_uppercase

LETTERS = tuple(ascii_uppercase)
CLASSIC = ("tara", "oras", "munte", "apa", "planta", "animal", "nume")
CATEGORIES = (*CLASSIC, "meserie", "obiect", "mancare")
PACKS = {"classic": CLASSIC, "short": ("tara", "oras", "animal", "nume"), "long": CATEGORIES}
ENTRIES_TO_PLAY = 4

# Usually part of the name, so an unknown "Marea X" on M goes to the vote.
NAMING_KINDS = {
    "tara": ("republica", "insulele", "insula"),
    "oras": ("satul",),
    "apa": ("lacul", "marea", "oceanul", "golful", "stramtoarea", "canalul", "cascada", "balta"),
}
_PREFIXED_KINDS = {
    "tara": ("statul",),
    "oras": ("orasul", "oras", "municipiul", "comuna", "localitatea", "statiunea"),
    "munte": (
        *("muntele", "muntii", "munte", "munti", "mtii", "masivul", "masiv"),
        *("varful", "virful", "varf", "vf", "vulcanul", "mount", "mt"),
    ),
    "apa": ("raul", "riul", "rau", "fluviul", "fluviu", "paraul", "parau", "lac", "ocean", "golf"),
}
KINDS = {each: NAMING_KINDS.get(each, ()) + _PREFIXED_KINDS.get(each, ()) for each in CATEGORIES}
