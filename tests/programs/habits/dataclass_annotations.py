# A dataclass with postponed annotations, which looks its module up in sys.modules.
from __future__ import annotations
from dataclasses import dataclass
from typing import ClassVar
@dataclass
class Item:
    value: int
    seen: ClassVar[list] = []
input()
Item.seen += [Item(int(word)) for word in input().split()]
print(sum(item.value for item in Item.seen))
