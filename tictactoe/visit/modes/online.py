"""Play with a friend by link. Actions wait in the room's client until `sync` delivers them."""

from msgspec.structs import replace

from tictactoe import actions
from tictactoe.rooms import codes
from tictactoe.rooms.client import RoomClient
from tictactoe.rooms.room import PRESENCE_SECONDS, Room, Seat
from tictactoe.visit import results, view
from tictactoe.visit.common import Common
from tictactoe.visit.modes.base import BaseMode
from tictactoe.visit.modes.local import NOTICES, RETRY_SECONDS, Local
from tictactoe.visit.study import Study
from tictactoe.visit.view import Button, Forecast, View

LOOK_IN_SECONDS = PRESENCE_SECONDS // 2 - 5


class Online(BaseMode):
    local: Local  # set aside, with its score
    client: RoomClient

    @classmethod
    def invite(cls, visit: Common, local: Local) -> "Online":
        """The room is this page's copy, until `sync` stores it or turns it away."""
        code = codes.new(visit.key)
        me = codes.holder(visit.key, code)
        return cls(local, RoomClient(Room(code, (Seat(me), Seat())), me))

    @property
    def code(self) -> str:
        return self.client.copy.code

    @property
    def room_to_share(self) -> bool:
        return True

    def update(self, action: actions.Action, visit: Common) -> Local | None:
        client, match = self.client, self.client.room.match
        if isinstance(action, actions.RoomAction):
            client.send(action)
        match action:
            case actions.Leave():
                return self.local.reopened(visit)
            case actions.Restart() if client.place is not None and match.in_progress:
                visit.dialog = "restart"
            case actions.Review() if match.game.is_over:
                visit.dialog = Study.of(match.game, client.side, is_by_link=True)
        return None

    def take(self, client: RoomClient, visit: Common) -> None:
        """The room's news: count what has ended, and close a dialog that no longer applies."""
        old, self.client, room = self.client, client, client.room
        is_same_game = old.copy.number == room.number
        still_applies = {
            "review": is_same_game,
            "restart": is_same_game and room.match.in_progress and client.is_asked >= old.is_asked,
            "invite": old.presence == "here" or client.presence != "here",
            "seat": client.is_asked_for_seat,
        }
        if not still_applies.get(visit.dialog_name or "", True):
            visit.dialog = None
        if client.is_asked and room.match.in_progress:
            visit.dialog = visit.dialog or "restart"
        if client.is_asked_for_seat:
            visit.dialog = visit.dialog or "seat"
        self._count(visit)

    def _count(self, visit: Common) -> None:
        """Whatever the seat has finished beyond its ledger, in this tab, another or none."""
        tally, client, room = visit.tally, self.client, self.client.room
        if not client.ledger_id or client.place is None or tally.others is None:
            return
        tally.open(client.ledger_id, beside=visit.id)
        games = room.finished - room.seats[client.place].since - tally.games_in(client.ledger_id)
        if games > 0 and tally.unread is None:
            tally.add_games(client.ledger_id, games - 1)  # of earlier ones, only the number is left
            match, you = room.last_game(client.place)
            results.finish(tally, client.ledger_id, match, you)  # the room has scored it

    def view(self, visit: Common) -> View:
        client, room = self.client, self.client.room
        you, game = client.side, room.match.game
        shown = view.of_match(room.match, you, {you: "You", you.other: "Friend"} if you else {})
        statuses = {you.mark: "Your turn", you.other.mark: "Your friend's turn"} if you else {}
        is_your_turn = you is game.mover and not game.is_over
        note, *offers = self._quiet_line(visit)
        return replace(
            shown,
            status=shown.status if game.is_over else statuses.get(game.mover.mark, shown.status),
            main=shown.main._replace(enabled=client.place is not None),
            note=note,
            offers=tuple(offers),
            is_your_turn=is_your_turn,
            leave="Leave room",
            tab="Your turn" if is_your_turn else "",
            forecast=Forecast(game.mover.mark * is_your_turn, statuses),
            room=room.code,
            game_number=room.number,
            wake_seconds=RETRY_SECONDS if client.is_cut_off else LOOK_IN_SECONDS,
        )

    def _quiet_line(self, visit: Common) -> tuple[str, *tuple[Button, ...]]:
        client, room = self.client, self.client.room
        is_here = client.presence == "here"
        if client.is_cut_off:
            return (NOTICES["waiting"],)
        if client.place is None and visit.tally.others is None:
            return ("Joining…",)
        if client.side is None and room.claimant == client.me and room.claimed is not None:
            return ("Asking the other player about the seat…",)
        if client.side is None:
            ask = [Button("Ask for the away seat", "ask-seat")] * (
                room.away_place(client.now) is not None
            )
            return ("Both seats are taken: you are watching", *ask)
        if client.is_asking:
            waiting = "Waiting for your friend" + (" to agree" if is_here else ", who is away")
            return waiting, Button("CANCEL", "request-withdraw")
        if client.is_asked:
            return (f"Your friend {'' if is_here else 'is away, and '}wants a new game",)
        if client.presence in ("yet to come", "gone"):
            where = "has left" if client.presence == "gone" else "is yet to come"
            return f"Your friend {where}", Button("Share the link", "invite")
        return (f"Your friend is {client.presence}",)
