"""Which items lie on a sheet as one stack with a count."""

from rules.gear import Item


def stacks(item: Item) -> bool:
    """Firearms and vehicles never stack, since each has a state of its own."""
    return not (item.vehicle or (item.weapon and item.weapon.rounds))


def pieces_of(item: Item) -> list[Item]:
    """An item with its count as a sheet holds it: as one stack, or each on its own."""
    return [item] if stacks(item) else [item.but(count=1)] * item.count
