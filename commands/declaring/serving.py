"""The options that say where a table is served."""

from typing import Annotated

from commands.declaring.command import option

Port = Annotated[
    int | None,
    option("--port N", "The port (8420). 0 takes a free one.", "ポート番号（既定は8420）。0なら空いている番号。", "gm"),
]
Lan = Annotated[
    bool,
    option(
        "--lan", "Let in phones on the same network.", "同じネットワークのスマートフォンから開けるようにします。", "gm"
    ),
]
Url = Annotated[
    str | None,
    option(
        "--url URL", "The address of a tunnel or proxy in front.", "手前に置いたトンネルやプロキシのアドレス。", "gm"
    ),
]
