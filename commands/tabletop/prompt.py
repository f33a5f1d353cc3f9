"""The prompt, scripts, and Tab."""

from typing import Annotated

from commands.declaring.call import Call, Reseat
from commands.declaring.command import argument, command, option
from commands.declaring.completers import one_of
from commands.declaring.handovers import CompletionScript, Leave, Prompt, Script, Serve
from commands.declaring.seat import DiceMode
from commands.declaring.serving import Lan, Port, Url
from ledger.engine.view import Statement, View
from ledger.names import match
from ledger.refusal import Refusal

_SHELLS = "bash zsh fish powershell"


class DiceAreReal(Statement):
    sentence = "dice_real"
    real_dice: bool = True


class DiceArePlayers(Statement):
    sentence = "dice_players"
    real_dice: bool = True


class DiceAreGenerated(Statement):
    sentence = "dice_auto"
    real_dice: bool = False


@command("play", "gm", writes=False, touches_files=True)
def play(
    call: Call,
    real_dice: Annotated[
        bool, option("--real-dice", "Ask for each die and card.", "ダイスとカードを一つずつ尋ねます。", "gm")
    ] = False,
    players_dice: Annotated[
        bool,
        option(
            "--players-dice",
            "Ask for the players' dice and cards, and generate the enemies'.",
            "PLのダイスとカードだけを尋ね、エネミーの分は自動で振ります。",
            "gm",
        ),
    ] = False,
    serve: Annotated[bool, option("--serve", "Serve the live table too.", "ライブ卓も同時に開きます。", "gm")] = False,
    port: Port = None,
    lan: Lan = False,
    url: Url = None,
) -> View:
    """Stay at a prompt for the evening, with history, completion and a status line. A bare 2d6+3>=9 rolls;
    `dice real`, `dice players` and `dice auto` switch between the table's dice and generated ones. During a fight,
    the word `encounter` may be left out, and a number makes the move that has it in the status line.

    履歴・補完・ステータス行つきのプロンプトで続けて遊びます。2d6+3>=9 とだけ打てばダイスを振ります。
    `dice real` ですべて実物、`dice players` でPLだけ実物、`dice auto` で自動のダイスに切り替わります。
    戦闘中は encounter を省略でき、ステータス行の番号だけでも行動を選べます。

    play --real-dice
    play --serve --lan
    """
    if call.seat.interface != "command":
        raise Refusal("nested_interface", command="play")
    call.warn_of_missing()
    name = str(call.campaign.store.path)
    is_served = serve or lan or port is not None or url is not None
    dice: DiceMode = "players" if players_dice else "real" if real_dice else "auto"
    return Prompt(name, dice, Serve(name, port, lan, url) if is_served else None, call.campaign.history().last)


@command("run", "gm", writes=False, touches_files=True)
def run(
    call: Call,
    file: Annotated[
        str,
        argument(
            "FILE", "The script, or - for standard input.", "スクリプト。- なら標準入力。", None, touches_files=True
        ),
    ],
) -> View:
    """Play the commands in a file, line by line, as the prompt takes them. A # that stands alone begins a comment.
    A refusal ends it, and the lines before that stay.

    一行に一つのコマンドを書いたスクリプトを実行します。単独の # から後はコメントです。
    拒否された行で止まり、それまでの行は記録に残ります。

    run evening.txt
    """
    if call.seat.interface == "script":
        raise Refusal("nested_interface", command="run")
    return Script(file)


def _require_more_lines(call: Call, words: str) -> None:
    if call.seat.interface in ("command", "page"):
        raise Refusal("only_at_the_prompt", command=words)


@command("dice real", "gm", writes=False)
def real(call: Call) -> Reseat:
    """From here on, generate nothing. The prompt asks for each die and card, and in a script each line brings its own.

    これ以降、出目を自動で生成しません。プロンプトでは一つずつ尋ね、スクリプトでは各行に書く必要があります。

    dice real
    """
    _require_more_lines(call, "dice real")
    return Reseat(DiceAreReal(), dice="real")


@command("dice players", "gm", writes=False)
def players(call: Call) -> Reseat:
    """From here on, ask for the dice and cards that players roll and draw, and generate the enemies' and any secret's.

    これ以降、PLが振るダイスと引くカードは尋ね、エネミーの分とシークレットは自動で振ります。

    dice players
    """
    _require_more_lines(call, "dice players")
    return Reseat(DiceArePlayers(), dice="players")


@command("dice auto", "gm", writes=False)
def auto(call: Call) -> Reseat:
    """From here on, generate the dice and cards that are not typed.

    これ以降、入力しなかったダイスとカードを自動で生成します。

    dice auto
    """
    _require_more_lines(call, "dice auto")
    return Reseat(DiceAreGenerated(), dice="auto")


@command("quit", "gm", writes=False)
def quit_(call: Call) -> View:
    """Leave the prompt, or end a script. `exit`, `q` and `終了` do the same.

    プロンプトやスクリプトを終了します。exit、q、終了 でも同じです。

    quit
    """
    _require_more_lines(call, "quit")
    return Leave()


@command("completion", "gm", writes=False, touches_files=True)
def completion(
    call: Call,
    shell: Annotated[
        str, argument("SHELL", "bash, zsh, fish or powershell.", "bash、zsh、fish、powershell。", one_of(_SHELLS))
    ],
) -> View:
    """Print the script that sets up tab completion. Add it to the shell's start-up file.

    タブ補完の設定スクリプトを表示します。シェルの起動ファイルに追加してください。

    completion bash
    """
    return CompletionScript(match(shell, [*_SHELLS.split(), "pwsh"], "value"))
