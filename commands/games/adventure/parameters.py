"""The parameters that the adventure's commands share."""

from typing import Annotated

from commands.declaring.command import argument, option
from commands.declaring.completers import legal_or, names_of, one_of

Member = Annotated[str, argument("WHO", "A party member.", "パーティのメンバー。", names_of("hero"))]
Actor = Annotated[str, argument("WHO", "A party member.", "パーティのメンバー。", legal_or(names_of("hero")))]
Declared = Annotated[
    str | None,
    option(
        "--result RESULT",
        "Declare the move's own check: success or failure.",
        "判定の結果を宣言します：成功、失敗。",
        "gm",
        one_of("success failure"),
    ),
]
