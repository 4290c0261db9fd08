"""The names in a room: its code, and who holds a seat.

A browser's secret never leaves its own visit. A room knows only a digest of it, which differs from
room to room and cannot be turned back into the secret.
"""

import hashlib
import re
import secrets

NOT_A_CODE = "?"
HOLDER_LENGTH, PASS_LENGTH = 24, 16
_NONCE_LENGTH, _PROOF_LENGTH = 12, 8
PATTERN = f"[0-9a-f]{{{_NONCE_LENGTH + _PROOF_LENGTH}}}"
_PASTED = re.compile(rf"[\W_]{{0,20}}({PATTERN})(?![0-9a-z])")


def new(seat_secret: str) -> str:
    nonce = secrets.token_hex(_NONCE_LENGTH // 2)
    return nonce + holder(seat_secret, nonce)[:_PROOF_LENGTH]


def holder(seat_secret: str, code: str) -> str:
    return digest(seat_secret, code[:_NONCE_LENGTH])


def new_pass(seat_secret: str, code: str) -> str:
    """The same each time, so a guest who sits down on two servers makes only one."""
    return digest("pass", seat_secret, code)[:PASS_LENGTH]


def is_founder(who: str, code: str) -> bool:
    """The code proves who made the room, even to a process that has never seen it."""
    return code[_NONCE_LENGTH:] == who[:_PROOF_LENGTH]


def digest(*parts: object) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:HOLDER_LENGTH]


def parse(text: str) -> str:
    """The code in a link's `room`, in any case and with whatever a chat app put around it."""
    found = _PASTED.match(text[:100].lower())
    return found[1] if found else NOT_A_CODE
