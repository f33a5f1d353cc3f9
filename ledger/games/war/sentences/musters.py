"""What a muster still needs, and why a number brought nobody."""

from ledger.language import Catalogue

SENTENCES: Catalogue = {
    "unit_so_far": (
        "{troops} troop«{is_one:unless}s»«, with {members} so far»: {count}D{sides}«{members:if} more»«. Passed over: {passed_over}»",
        "兵員{troops}人«（{members}は決定済み）»：«{members:if}残り»{count}D{sides}«。振り直し：{passed_over}»",
    ),
    "passed_over.drawn": ("{number} ({who}, already drawn)", "{number}番（{who}は選出済み）"),
    "passed_over.lost": ("{number} ({who}, lost)", "{number}番（{who}はロスト）"),
    "passed_over.absent": ("{number} ({who}, absent)", "{number}番（{who}は不在）"),
    "passed_over.captain": ("{number} ({who}, the captain)", "{number}番（{who}は部隊長）"),
    "passed_over.vacant": ("{number} (no NPC has that number)", "{number}番（該当するNPCなし）"),
    "waits_unit_dice": ("{who} to draw the unit. {so_far}", "{who}の部隊編成ダイス待ち。{so_far}"),
    "needs_dice.unit": (
        "Too few dice for {who}'s unit. {so_far}.\n"
        "Add the faces to --dice, or keep these until the rest are posted with --hold.",
        "{who}の部隊編成の出目が足りません。{so_far}。\n"
        "--dice に書き足すか、残りが投稿されるまで --hold で保留してください。",
    ),
}
