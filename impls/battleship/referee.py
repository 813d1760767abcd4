"""The referee holds the fleet, answers shots and ends the game. A player sees only its replies."""

from darkgrid.impls.battleship.rules import Cell, Fleet, Player, Reply, Rules, check_cell
from darkgrid.impls.errors import InputError

MISS, HIT = Reply(hit=False), Reply(hit=True)


class Foul(InputError):
    """A player broke a rule."""


class Referee:
    """The referee of one game. `shots` holds every shot so far with its reply, repeats included."""

    def __init__(self, rules: Rules, fleet: Fleet) -> None:
        self.rules = rules
        self.shots: list[tuple[Cell, Reply]] = []
        self._ship_at = {check_cell(rules.rows, rules.cols, c): s for s in fleet for c in s.cells}
        if sorted(ship.length for ship in fleet) != sorted(rules.fleet):
            raise InputError("the fleet does not have the ships that the rules name")
        if len(self._ship_at) != sum(rules.fleet):
            raise InputError("two ships of the fleet overlap")
        self._unhit = {ship: set(ship.cells) for ship in fleet}  # Of the ships afloat.

    @property
    def won(self) -> bool:
        return not self._unhit

    def play(self, player: Player) -> None:
        """Let `player` shoot until every ship is sunk. Raise Foul if it breaks a rule.

        An exception that the player raises is passed on.
        """
        for _ in range(self.rules.shot_cap):
            player.observe(*self.fire(player.shoot()))
            if self.won:
                return
        raise Foul(f"the fleet is still afloat at the cap of {self.rules.shot_cap:,} shots")

    def fire(self, target: Cell) -> tuple[Cell, Reply]:
        """Record a shot, and return its cell and the reply. Raise Foul if it is off the board."""
        try:
            cell = check_cell(self.rules.rows, self.rules.cols, target)
        except InputError as error:
            raise Foul(f"shot {len(self.shots) + 1:,}: {error}") from None
        shot = cell, self._reply(cell)
        self.shots.append(shot)
        return shot

    def _reply(self, cell: Cell) -> Reply:
        ship = self._ship_at.get(cell)
        if ship is None:
            return MISS
        if ship in self._unhit:
            self._unhit[ship].discard(cell)
            if not self._unhit[ship]:
                del self._unhit[ship]
                return Reply(hit=True, sunk=ship.length)
        return HIT
