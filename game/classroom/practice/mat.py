"""The word that is being built: what has been typed or laid, and which card each letter is."""

from collections.abc import Sequence

from game.classroom.practice.letters import letters_of, same
from game.classroom.practice.typed import LONGEST_TRY
from game.words.lists.marking import MarkingRules


class Mat:
    def __init__(self) -> None:
        self.hand: Sequence[str] = ()
        self._rules = MarkingRules()
        self.text = ""
        self.cards: list[int | None] = []
        """For each letter, its place in the hand, unless no card there has it."""
        self.rewrites = 0
        """How often the text has changed other than by typing, so that the field can follow."""

    @property
    def letters(self) -> list[str]:
        return letters_of(self.text)

    def clear(self, hand: Sequence[str], rules: MarkingRules) -> None:
        self.hand, self.cards, self._rules = hand, [], rules
        self.write("")

    def type(self, text: str) -> None:
        old, self.text = self.letters, text[:LONGEST_TRY]
        new, kept = self.letters, 0
        while kept < min(len(old), len(new), len(self.cards)) and old[kept] == new[kept]:
            kept += 1
        self.cards = self.cards[:kept]
        for letter in new[kept:]:
            free = [n for n in range(len(self.hand)) if n not in self.cards]
            exact = (n for n in free if self.hand[n] == letter)
            alike = (n for n in free if same(self.hand[n], letter, self._rules))
            self.cards.append(next(exact, next(alike, None)))

    def write(self, text: str) -> None:
        self.type(text)
        self.rewrites += 1

    def lay(self, card: int) -> bool:
        if not 0 <= card < len(self.hand) or card in self.cards:
            return False
        before = len(self.cards)
        self.write(self.text + self.hand[card])
        self.cards[before:] = [card] * len(self.cards[before:])
        return card in self.cards

    def lift(self, place: int) -> int | None:
        """Returns the card that goes back to the hand, if one does."""
        letters = self.letters
        if not 0 <= place < len(letters):
            return None
        del letters[place]
        self.text, self.rewrites = "".join(letters), self.rewrites + 1
        return self.cards.pop(place)
