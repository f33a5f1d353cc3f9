from typing import Annotated

from ledger.games.archery.rules import Shoot

from commands.declaring.command import argument, command
from commands.declaring.completers import legal_or, names_of


@command("shoot", "player")
def shoot(
    call,
    who: Annotated[str, argument("WHO", "An archer.", "射手。", legal_or(names_of("archer")))],
    butt: Annotated[str, argument("BUTT", "What at.", "狙う的。", names_of("butt"))],
):
    """Shoot one arrow.

    矢を一本射ます。

    shoot Robin Oak
    """
    return Shoot(who, butt)
