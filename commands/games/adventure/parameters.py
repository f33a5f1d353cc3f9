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
Modifier = Annotated[
    int | None,
    option("--modifier N", "Add this to the check, this once.", "この判定だけに補正を加えます。", "gm"),
]
Enemies = Annotated[
    list[str] | None,
    option(
        "--enemy SPECIES",
        "An enemy as SPECIES:LEVEL, or several alike as SPECIES:LEVELx3.",
        "エネミーを 種類:レベル で指定します。同じものが複数なら 種類:レベル×3。",
        "gm",
        names_of("species"),
    ),
]
PlayersDice = Annotated[
    bool,
    option(
        "--players-dice",
        "--dice and --cards are the players' alone, and the enemies' are generated.",
        "--dice と --cards にはPLの分だけを書き、エネミーの分は自動で振ります。",
        "gm",
    ),
]
