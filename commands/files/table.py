"""Opening the live table, and letting people in."""

from typing import Annotated

from commands.declaring.call import Call
from commands.declaring.command import argument, command, option
from commands.declaring.completers import names_of
from commands.declaring.handovers import Serve
from commands.declaring.seat import Role
from commands.declaring.serving import Lan, Port, Url
from commands.files.invitations import Invitation, LinksGiven, Revoked
from commands.files.links import Links
from ledger.engine.draft import Draft
from ledger.engine.view import View
from ledger.names import lookup, new_name
from ledger.refusal import Refusal
from ledger.tabletop.players import Player, characters_of, player_of
from ledger.views.moves import characters


@command("serve", "gm", writes=False, touches_files=True)
def serve(call: Call, port: Port = None, lan: Lan = False, url: Url = None) -> View:
    """Serve the live table, where players see the game and make their moves in a browser. Ctrl-C stops it.

    ライブ卓を開きます。プレイヤーはブラウザで状況を見て、自分で行動できます。Ctrl-C で終了します。

    serve --lan
    serve --url https://table.example.org
    """
    if call.seat.interface != "command":
        raise Refusal("nested_interface", command="serve")
    call.warn_of_missing()
    return Serve(str(call.campaign.store.path), port, lan, url)


@command("invite", "gm", writes=False, touches_files=True)
def invite(
    call: Call,
    name: Annotated[
        str | None,
        argument(
            "PLAYER",
            "A player. With --gm, a name to sign entries with.",
            "プレイヤー。--gm のときは記録に残す名前。",
            names_of("player"),
        ),
    ] = None,
    gm: Annotated[bool, option("--gm", "For a GM or an admin.", "GM・管理人用のリンク。", "gm")] = False,
    watch: Annotated[
        bool, option("--watch", "For watchers, or a shared screen.", "観戦者や共有画面用のリンク。", "gm")
    ] = False,
    revoke: Annotated[
        bool, option("--revoke", "End the link, at once.", "そのリンクをただちに無効にします。", "gm")
    ] = False,
) -> View:
    """Print someone's link to the live table, with its QR code. With nobody named, list who has one.

    ライブ卓へのリンクをQRコード付きで表示します。相手を省くと、発行済みのリンクを一覧します。

    invite --watch
    invite Mika
    invite Mika --revoke
    invite --gm Ryo
    """
    draft = call.draft()
    links = Links(draft.state)
    if (watch and (gm or name is not None)) or (revoke and not (gm or watch or name)):
        raise Refusal("whose_link")
    if not (gm or watch or name):
        return LinksGiven([(link.role, link.name) for link in links.all()])
    role: Role = "gm" if gm else "watcher" if watch else "player"
    holders = [link.name for link in links.all() if link.name and (link.role == "gm") == gm]
    name = name and (draft.lookup(name, holders) or new_name(name))
    if revoke:
        return _revoke(links, role, name)
    if name and role == "player":
        name = player_named(draft, name)
    played = characters_of(draft, name) if name and role == "player" else []
    return Invitation(links.address(), links.grant(role, name), played)


def player_named(draft: Draft, typed: str) -> str:
    if player := draft.search(Player, typed):
        return player.name
    character = lookup(typed, characters(draft))
    if character and (player := player_of(draft, character)):
        raise Refusal("is_a_character", who=character, player=player.name)
    example = character or next(iter(characters(draft)), "NAME")
    raise Refusal("no_such_player", typed=typed, names=draft.names(Player)[:12], character=example)


def _revoke(links: Links, role: Role, name: str | None) -> View:
    roles = (role, "watcher") if role == "player" else (role,)  # a removed player's link watches, under their name
    ended = [link for link in links.all() if link.role in roles and link.name == name]
    if not ended:
        raise Refusal("no_such_link", role=role, name=name)
    for link in ended:
        links.revoke(link)
    return Revoked(role, name)
