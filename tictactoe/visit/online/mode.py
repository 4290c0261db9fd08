"""Play with a friend by link. Actions wait in the room's client until `sync` delivers them."""

from msgspec.structs import replace

from tictactoe.play import actions
from tictactoe.play.match import Match, Options, Variant
from tictactoe.rooms import codes, links
from tictactoe.rooms.client import RoomClient
from tictactoe.rooms.room import Place, Room, other
from tictactoe.rooms.seat import PRESENCE_SECONDS, Seat
from tictactoe.visit.common import labels, story, view
from tictactoe.visit.common.briefing import Briefing, PredictionBasis, Sides
from tictactoe.visit.common.games import EndMessage
from tictactoe.visit.common.mode import Address, Mode
from tictactoe.visit.common.ranks import Control, Sentence, Urgency
from tictactoe.visit.common.review import ReviewState
from tictactoe.visit.common.shared import ChapterLink, OpenDialog, SharedState
from tictactoe.visit.common.view import View
from tictactoe.visit.online import messages, offers, search, words
from tictactoe.visit.online.counting import count_games
from tictactoe.visit.online.search import RETRY_SECONDS
from tictactoe.words.language import _

LOOK_IN_SECONDS = PRESENCE_SECONDS // 2 - 5


class Online(Mode):
    client: RoomClient
    link_news: words.LinkNews | None = None  # about the link that opened the room
    reader: Place = 1  # whom that link was sent to
    notice: words.Notice | None = None  # it stands until the player next acts
    is_dare: bool = False

    @classmethod
    def invite(cls, visit: SharedState, variant: Variant) -> "Online":
        code = codes.new(visit.seat_secret)
        seats = Seat(codes.holder(visit.seat_secret, code)), Seat()
        match = Match(started=True, pairing=Options(variant=variant))
        return cls(RoomClient(Room(code, seats, match=match), visit.seat_secret))

    @property
    def address(self) -> Address:
        return Address(room=self.client.copy.code)

    @property
    def has_link_to_share(self) -> bool:
        return self.client.is_playing and not self.client.room.seats[1].holder

    def update(self, action: actions.Action, visit: SharedState) -> OpenDialog | None:
        client, room = self.client, self.client.room
        if isinstance(action, actions.Shared) and not self._is_own_message(visit.dialog):
            return None
        if isinstance(action, actions.GiveUpSeat) and room.can_give_up(client.me):
            self.notice = None
            # The question is asked again, and its answer needs the pass.
            visit.link = visit.link or links.query(room, other(client.friends_place))
        if isinstance(action, actions.RoomAction):
            client.send(action)
        obstacle = client.obstacle
        match action:
            case actions.Restart() | actions.Answer("restart", True) if obstacle:
                self.notice = obstacle
            case actions.Restart() if client.is_playing and room.match.in_progress:
                return "restart"
            case actions.Tap() | actions.Start() | actions.Answer("restart", True) if client.side:
                self.notice, visit.link = None, ""
            case actions.LockSeat() if room.can_lock(client.me):
                return "lock-seat"
            case actions.Answer("lock-seat", True) | actions.Shared():
                self.notice = None
            case actions.ShowLink():
                return "invite"
            case actions.Invite() if self.has_link_to_share:
                return "invite"
            case actions.Review() if room.match.game.is_over:
                return ReviewState.of(room.match, client.side, is_by_link=True, offers_retry=False)
        return None

    def _is_own_message(self, dialog: OpenDialog | None) -> bool:
        """A dialog over this room can also hold another game's message, or a chapter's link."""
        if isinstance(dialog, EndMessage):
            return dialog.client.copy.code == self.client.copy.code
        return not isinstance(dialog, ChapterLink)

    def take(self, client: RoomClient, visit: SharedState) -> None:
        """The room's news: count what has ended, and drop a notice that no longer applies."""
        seats = zip(client.room.seats, self.client.room.seats, strict=True)
        has_one_gone = any(seat.other_browsers < before.other_browsers for seat, before in seats)
        self.client, room, obstacle = client, client.room, client.obstacle
        if self.notice in ("seat shared", "friend's seat shared") and has_one_gone:
            self.notice = None
        if visit.dialog == "restart" and obstacle:
            self.notice = obstacle
        if self.notice in ("declined", "needs both") and self.notice != obstacle:
            self.notice = None
        if client.is_asked or room.is_ended:  # newer news
            self.notice = None
        count_games(visit.tally, client)

    def view(self, visit: SharedState) -> View:
        client, room = self.client, self.client.room
        you, game = client.side, room.match.game
        shown, statuses = view.of_match(room.match, you), words.statuses(client)
        sentences, offered = self._news(visit)
        bottom = offers.bottom_button(client, self.link_news)
        is_to_send = bottom.widget_key == "pass-turn"
        return replace(
            shown,
            status=shown.status if game.is_over else statuses.get(game.mover.mark, shown.status),
            main=bottom,
            sentences=tuple(sentences),
            row=(*shown.row, *offers.tools(client), *offered),
            next_step=offers.next_step(client, offered, bottom),
            to_send=messages.to_friend(client, self.is_dare) if is_to_send else None,
            is_asked=client.is_asked,
            turn=None if room.is_ended else shown.turn,
            is_your_turn=client.is_your_turn,
            can_leave=True,
            in_options=offers.for_options(client),
            tab=words.tab(client),
            dialog=messages.to_friend(client, self.is_dare) if visit.dialog == "invite" else None,
        )

    def briefing(self, visit: SharedState) -> Briefing:
        client, room, you = self.client, self.client.room, self.client.side
        your_marks = you.mark if you and not room.is_ended and self.link_news != "too many" else ""
        cues = {"arrival": client.presence == "here", "request": client.is_asked}
        return Briefing(
            basis=PredictionBasis(
                Sides(your_marks, room.match.variant, statuses=words.statuses(client)),
                main_at_end=offers.rematch() if client.presence == "here" else None,
            ),
            board_number=room.board_number,
            story=story.of(room.match.game, labels.people(you, is_by_link=bool(you))),
            cues=tuple(cue for cue, holds in cues.items() if holds and client.is_playing),
            wake_seconds=self._wake_seconds,
        )

    @property
    def _wake_seconds(self) -> int:
        """When the box's sentence next runs out, or it is time to look in."""
        client = self.client
        if client.is_cut_off:
            return RETRY_SECONDS
        ends = client.request.barred_until if client.request else 0, client.lapse_told_until
        return min([LOOK_IN_SECONDS, *(end + 1 - client.now for end in ends if end > client.now)])

    def _news(self, visit: SharedState) -> tuple[list[Sentence], list[Control]]:
        client = self.client
        if client.is_cut_off:
            return [search.sentence("waiting")], []
        if client.place is None and not visit.tally.is_read:
            return [Sentence(Urgency.CONNECTION, _("Joining…"))], []
        if self.link_news == "too many":
            return [search.sentence("too many")], [search.way_to_end_a_game()]
        if self.link_news == "has pass":
            return words.who_are_you(client.room, self.reader)
        link_news, notice = self.link_news, self.notice
        return words.sentences(client, link_news, notice), offers.of(client, link_news, notice)
