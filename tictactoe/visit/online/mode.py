"""Play with a friend by link. Actions wait in the room's client until `sync` delivers them."""

from msgspec.structs import replace

from tictactoe import actions
from tictactoe.rooms import codes
from tictactoe.rooms.client import RoomClient
from tictactoe.rooms.room import PRESENCE_SECONDS, Room, Seat
from tictactoe.visit import results, view
from tictactoe.visit.local.mode import NOTICES, RETRY_SECONDS, Local
from tictactoe.visit.local.review import ReviewState
from tictactoe.visit.mode import BaseMode
from tictactoe.visit.online import words
from tictactoe.visit.shared import SharedState
from tictactoe.visit.view import Forecast, View

LOOK_IN_SECONDS = PRESENCE_SECONDS // 2 - 5


class Online(BaseMode):
    local: Local  # set aside, with its score
    client: RoomClient
    has_lost_seat: bool = False

    @classmethod
    def invite(cls, visit: SharedState, local: Local) -> "Online":
        """The room is this page's copy, until `sync` stores it or turns it away."""
        code = codes.new(visit.key)
        room = Room(code, (Seat(codes.holder(visit.key, code)), Seat()))
        return cls(local, RoomClient(room, visit.key))

    @property
    def code(self) -> str:
        return self.client.copy.code

    @property
    def room_to_share(self) -> bool:
        return self.client.is_playing and not self.client.room.seats[1].holder

    def update(self, action: actions.Action, visit: SharedState) -> Local | None:
        client, match = self.client, self.client.room.match
        if isinstance(action, actions.RoomAction):
            client.send(action)
        match action:
            case actions.Leave():
                return self.local.reopened(visit)
            case actions.Restart() if client.is_playing and match.in_progress:
                visit.dialog = "restart"
            case actions.PassTurn():
                visit.dialog = "invite"
            case actions.Review() if match.game.is_over:
                visit.dialog = ReviewState.of(
                    match.game, client.side, is_by_link=True, offers_retry=False
                )
        return None

    def take(self, client: RoomClient, visit: SharedState, had_seat: bool) -> None:
        """The room's news: count what has ended, and close a dialog that no longer applies."""
        old, self.client, room = self.client, client, client.room
        self.has_lost_seat = (self.has_lost_seat or had_seat) and client.place is None
        is_same_game = old.copy.number == room.number
        still_applies = {
            "review": is_same_game,
            "restart": is_same_game and room.match.in_progress and client.is_playing,
            "invite": old.presence == "here" or client.presence != "here",
        }
        if not still_applies.get(visit.dialog_name or "", True):
            visit.dialog = None
        self._count(visit)

    def _count(self, visit: SharedState) -> None:
        """Whatever the seat has finished beyond its ledger, in this tab, another or none."""
        tally, client, room = visit.tally, self.client, self.client.room
        if not client.ledger_id or client.place is None or tally.others is None:
            return
        tally.open(client.ledger_id, beside=visit.id)
        games = room.finished - room.seats[client.place].since - tally.games_in(client.ledger_id)
        if games > 0 and tally.unread is None:
            match, you = room.last_game(client.place)
            # Of any earlier game, only the number is left.
            tally.add_games(client.ledger_id, games - match.game.is_over)
            if match.game.is_over:
                results.finish(tally, client.ledger_id, match, you)  # the room keeps the score

    def view(self, visit: SharedState) -> View:
        client, room = self.client, self.client.room
        you, game, is_your_turn = client.side, room.match.game, client.is_your_turn
        shown = view.of_match(room.match, you)
        yours = "Your turn" if client.is_playing else "Move to join"
        statuses = {you.mark: yours, you.other.mark: "Your friend's turn"} if you else {}
        note, *offers = self._quiet_line(visit)
        cues = {"arrival": client.presence == "here", "request": client.asked_about}
        return replace(
            shown,
            status=shown.status if game.is_over else statuses.get(game.mover.mark, shown.status),
            main=shown.main._replace(enabled=client.is_playing),
            note=note,
            offers=tuple(offers),
            is_your_turn=is_your_turn,
            tools_note="Off with a friend",
            leave="Leave room",
            tab="Your turn" if client.is_playing and (is_your_turn or client.asked_about) else "",
            cues=tuple(cue for cue, holds in cues.items() if holds and client.is_playing),
            forecast=Forecast(game.mover.mark * is_your_turn, statuses),
            room=room.code,
            game_number=room.number,
            wake_seconds=self._wake_seconds,
            dialog=words.invitation(client) if visit.dialog == "invite" else None,
        )

    @property
    def _wake_seconds(self) -> int:
        client = self.client
        barred = client.request.barred_until - client.now if client.request else 0
        if client.is_cut_off:
            return RETRY_SECONDS
        return min(barred + 1, LOOK_IN_SECONDS) if barred > 0 else LOOK_IN_SECONDS

    def _quiet_line(self, visit: SharedState) -> words.Line:
        client = self.client
        if client.is_cut_off:
            return (NOTICES["waiting"],)
        if client.place is None and visit.tally.others is None:
            return ("Joining…",)
        if client.side is None:
            return words.for_watcher(client, self.has_lost_seat)
        return words.for_player(client)
