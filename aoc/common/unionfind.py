"""Groups that are joined one pair at a time."""

from collections.abc import Hashable, Iterable
from typing import Generic, TypeVar

Item = TypeVar("Item", bound=Hashable)


class UnionFind(Generic[Item]):
    """Each item starts in a group of its own. `sizes` has every group's size, by its leader.

    >>> groups = UnionFind("abcd")
    >>> groups.join("a", "b"), groups.join("b", "c"), groups.join("a", "c")
    (True, True, False)
    >>> groups.find("a") == groups.find("c"), sorted(groups.sizes.values()), groups.groups()
    (True, [1, 3], [['a', 'b', 'c'], ['d']])
    """

    def __init__(self, items: Iterable[Item]) -> None:
        self._parent = {item: item for item in items}
        self.sizes = dict.fromkeys(self._parent, 1)

    def find(self, item: Item) -> Item:
        """The leader of the item's group."""
        parent = self._parent
        while (above := parent[item]) != item:
            parent[item], item = parent[above], above
        return item

    def join(self, a: Item, b: Item) -> bool:
        """Make their groups one. False if they already were."""
        a, b = self.find(a), self.find(b)
        if a == b:
            return False
        if self.sizes[a] < self.sizes[b]:
            a, b = b, a
        self._parent[b] = a
        self.sizes[a] += self.sizes.pop(b)
        return True

    def groups(self) -> list[list[Item]]:
        members: dict[Item, list[Item]] = {}
        for item in self._parent:
            members.setdefault(self.find(item), []).append(item)
        return list(members.values())
