"""The CSS variables through which the rest of the screen follows the game.

Each is set where it is used, since a change restyles all beneath it.
"""

from tictactoe.rules import Player
from tictactoe.visit.common.view import Ending, View

_RIGHT = "--ink:var(--colour-hint)"
# The box, and the course's heading, at an ending that is more than a result.
_REWARDS: dict[Ending, tuple[str, str]] = {
    "right": (_RIGHT, ""),
    "round": (f"{_RIGHT};--stars:1", "--rim:var(--round-rim)"),
    "chapter": (f"{_RIGHT};--stars:3", "--rim:var(--gold-rim)"),
    "course": (f"{_RIGHT};--stars:1;--star:var(--icon-trophy)", "--rim:var(--gold-rim)"),
    "perfect": ("--stars:1;--star:var(--icon-crown)", ""),
}


def style(view: View) -> str:
    rules = _top_bar(view) + _board(view) + _box(view) + _main_button(view) + _course(view)
    return "".join(rules)


def _top_bar(view: View) -> list[str]:
    rules = []
    if view.can_leave:
        rules.append("h1,.badge,.stToastContainer{--arrow:calc(2.75rem - min(1rem,5vw))}")
    if view.has_trophy:
        rules.append(".st-key-games-finished{--trophy:calc(2.75rem - min(1rem,5vw))}")
    if view.badge:
        rules.append(".st-key-screen h1{--title-rise:-0.55rem}")
    return rules


def _board(view: View) -> list[str]:
    if view.board_leads_on:  # so do the gaps between its squares
        return ['.st-key-board .stButton::before{content:"";position:absolute;inset:var(--reach)}']
    if view.is_your_turn:
        return [f".st-key-board .stButton:hover{{{_mark(view.scene.game.mover)}}}"]
    return [".st-key-board{--ending:sway}"] if view.ending == "tie" else []


def _box(view: View) -> list[str]:
    rules = []
    winner = view.scene.game.winner if view.ending in ("win", "perfect", "loss") else None
    if marked := winner or view.turn:
        rules.append(f".st-key-status{{{_mark(marked)};--mark-shown:inline-block}}")
    if winner:
        rules.append(f".st-key-box{{--ink:var(--colour-{winner.mark})}}")
    if view.ending in _REWARDS:
        box, heading = _REWARDS[view.ending]
        rules.append(f".st-key-box{{{box}}}.st-key-practice-progress{{{heading}}}")
    if view.sentence:
        rules.append(f".st-key-sentence{{--said:1;--lasting:{int(not view.is_sentence_fleeting)}}}")
    return rules


def _main_button(view: View) -> list[str]:
    rules, main = [], f".st-key-{view.main.widget_key}"
    if not view.main.enabled:
        rules.append(f"{main}{{visibility:hidden}}")
    if view.next_step != view.main.widget_key:
        rules.append(f"{main}{{--fill:var(--well);--on-fill:var(--text);--icon-shown:none}}")
    if view.main.action_id not in ("start", "restart"):  # only a new game needs no connection
        rules.append(f"{main}{{--main-offline:0.4}}")
    return rules


def _course(view: View) -> list[str]:
    """Its heading stands in place of the score, and it and a lesson need more height."""
    if not view.progress:
        return []
    return [
        ":root:root{--score-height:var(--heading-height);--box-height:var(--lesson-height)}",
        ".st-key-score{--score-shown:none}",
        ".st-key-box{--box-area:var(--lesson-area);--box-space:var(--lesson-space);"
        "--headline-words:var(--lesson-headline);--sentence-words:var(--lesson-words)}",
        ".st-key-row,.st-key-options{--row-area:var(--lesson-row-area)}",
        ".st-key-main-button{--next-game-offline:0.4}",
    ]


def _mark(player: Player) -> str:
    return f"--mark:var(--icon-{player.mark});--mark-colour:var(--colour-{player.mark})"
