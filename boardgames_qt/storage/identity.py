"""What a play is known by in other programs, so that it is recognised when it comes back."""

from hashlib import sha256

import msgspec

from boardgames_qt.storage.record_format import Document


def uuid_from(*facts: object) -> str:
    """Always the same for the same facts, and in the form of a name-based UUID."""
    digits = sha256(msgspec.json.encode(facts)).hexdigest().upper()
    return f"{digits[:8]}-{digits[8:12]}-5{digits[13:16]}-8{digits[17:20]}-{digits[20:32]}"


def uuid_of(document: Document) -> str:
    """It outlasts a renaming, notes, and corrections to an aid session. A logged play's is stored when it is edited."""
    if document.details.uuid:
        return document.details.uuid.upper()
    apart: object = document.moves if document.kind == "game" else ()
    if document.kind == "aid" and not document.seed:
        apart = document.moves or (document.seats, document.result)
    return uuid_from(document.game, document.created, document.seed, apart)
