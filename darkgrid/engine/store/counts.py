"""How version 1 of the checkpoint format spells the keys of a tally.

a search's count   [SOLUTION<tab>]STAT[ NAME]|SIZE|SHAPE    tag alice_wins|small|maze
a search's peak    [SOLUTION<tab>]PEAK[ NAME]               sol.cpp<tab>seconds
any other job's    STAT[ WHO[ NAME]]                        won 0 57
"""

from darkgrid.engine.judge import TOO_SLOW
from darkgrid.engine.statistics import Key, Peak, Stat

# Checkpoints of release 9b924fa count the cases that were too big for the reference under a tag.
_OLD_UNJUDGED = Stat.TAG, "uncompared"


def spell_key(key: Key) -> str:
    who = f"{key.who}\t" if key.who != "" else ""
    if key.stat in list(Stat):
        stat = f"{key.stat} {key.name}" if key.name else key.stat
        return f"{who}{stat}|{key.size}|{key.shape.replace('|', '/')}"
    if key.stat in list(Peak):
        return f"{who}{key.stat} {key.name}".rstrip()
    return " ".join(str(word) for word in key[:3] if word != "")


def parse_key(text: str) -> Key:
    who, _, rest = text.rpartition("\t")
    if rest in list(Peak):
        return Key(rest, who)
    if rest.startswith(f"{Peak.OVERFLOW} "):
        return Key(Peak.OVERFLOW, who, rest.partition(" ")[2])
    if "|" not in rest:
        stat, *words = rest.split(" ", 2)
        first, second = (int(word) if word.isdecimal() else word for word in [*words, "", ""][:2])
        return Key(stat, first, second)
    what, size, shape = rest.rsplit("|", 2)
    stat, _, name = what.partition(" ")
    if (stat, name) == _OLD_UNJUDGED:
        return Key(Stat.UNJUDGED, who, TOO_SLOW, size, shape)
    return Key(stat, who, name, size, shape)
