"""Union-find, also called disjoint sets: groups of items that are merged two at a time."""

from collections.abc import Hashable, Iterable
from typing import Generic, TypeVar

Item = TypeVar("Item", bound=Hashable)


class UnionFind(Generic[Item]):
    """Groups of items, in which each item starts in a group of its own.

    One item of each group is its root. `sizes` is a dict from each root to the size of its group.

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
        """Return the root of the item's group."""
        parent = self._parent
        while (above := parent[item]) != item:
            parent[item], item = parent[above], above
        return item

    def join(self, a: Item, b: Item) -> bool:
        """Merge the groups of a and b. Return False if they were in the same group already."""
        a, b = self.find(a), self.find(b)
        if a == b:
            return False
        if self.sizes[a] < self.sizes[b]:
            a, b = b, a
        self._parent[b] = a
        self.sizes[a] += self.sizes.pop(b)
        return True

    def groups(self) -> list[list[Item]]:
        """Return each group as a list of its items."""
        members: dict[Item, list[Item]] = {}
        for item in self._parent:
            members.setdefault(self.find(item), []).append(item)
        return list(members.values())
