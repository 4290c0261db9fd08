"""What the quiet line offers on this screen alone."""

from tictactoe.play.match import Match, Variant
from tictactoe.progress import course
from tictactoe.visit.online import games
from tictactoe.visit.shared import SharedState
from tictactoe.visit.view import Button, offer
from tictactoe.words.language import _


def can_play_computer(match: Match) -> bool:
    """Only as a first game begins: two people who have played one are not alone."""
    return not match.pairing.level and len(match.moves) <= 1 and not any(match.score)


def likeliest(match: Match, visit: SharedState) -> list[Button]:
    """The likeliest first. The line has space for two."""
    computer = Button(_("Play the computer"), "play-computer")
    if match.started:
        return [computer] if can_play_computer(match) else []

    offers = []
    listed = visit.games or []
    is_your_turn = any(game.is_your_turn for game in listed)
    if is_your_turn:
        offers.append(games.offer(listed))
    if course.is_under_way(visit.tally):
        offers.append(Button(_("Continue the course"), "next-step", "practice"))
    if listed and not is_your_turn:
        offers.append(games.offer(listed))
    if not listed and can_play_computer(match):
        offers.append(computer)
    if match.pairing.level:
        offers.append(Button(_("Two players"), "two-players"))
    if course.is_finished(visit.tally) and match.variant is Variant.CLASSIC:
        offers.append(offer(Variant.VANISHING))
    offers.append(Button(_("Invite a friend"), "invite"))
    return offers
