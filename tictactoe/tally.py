"""The count of finished games: this visit's, plus the others that the browser has stored."""

from dataclasses import dataclass

MILESTONE = 5
# Blocked storage never answers, so after this long slow storage is taken for blocked.
PATIENCE_SECONDS = 6.0
# A read can overtake the write that it checks, so one miss is no proof that storage is full.
READS_PER_CHECK = 3
# A toast vanishes unseen if the next run comes before the browser has drawn it.
TOAST_REPEAT_SECONDS = 1.5


@dataclass
class Tally:
    """Storage is checked when a visit opens and after each game. `games` is this visit's total."""

    others: int | None = None  # None until storage has answered
    is_saving: bool = True
    games_judged: int = 0  # how many of this visit's games have had their chance of the toast
    games_checked: int | None = None
    misses: int = 0
    give_up_at: float | None = None
    toast_due: bool = False
    toast_until: float = 0.0

    def count(self, games: int) -> int | None:
        """The number to show, or None while any number could be false."""
        if self.others is not None:
            return self.others + games
        return games if games and not self.is_saving else None

    def needs_check(self, games: int) -> bool:
        return self.games_checked != games

    def hear(self, games: int, *, stored_own: int, stored_others: int) -> None:
        """Take in an answer that storage gave after the last of `games` had ended."""
        self.others, self.give_up_at = stored_others, None
        self._judge(games)
        self.games_judged = games
        self.misses = 0 if stored_own >= games else self.misses + 1
        if self.misses in (0, READS_PER_CHECK):
            self.is_saving, self.games_checked, self.misses = self.misses == 0, games, 0

    def wait(self, games: int, now: float) -> None:
        """Note that storage has been asked and has not answered yet."""
        if self.is_saving and self.give_up_at is None:
            self.give_up_at = now + PATIENCE_SECONDS
        if self.give_up_at is not None and now >= self.give_up_at:
            self.is_saving, self.give_up_at = False, None
        if self.others is None and not self.is_saving:
            self._judge(games)

    def show_toast(self, now: float) -> bool:
        """Whether this run draws the toast. Streamlit shows repeats of a toast as one."""
        if self.toast_due:
            self.toast_due, self.toast_until = False, now + TOAST_REPEAT_SECONDS
        return now < self.toast_until

    def _judge(self, games: int) -> None:
        # Crossing, not equality: storage may answer only after a sixth game.
        if self.games_judged < MILESTONE - (self.others or 0) <= games:
            self.toast_due, self.games_judged = True, games
