"""Small files of each kind that `import` reads, for the starter world. All of it is made up."""

import io
import json
import zipfile

ROSTER = "名前,陣営,番号,敗北回数,役職\n髙橋,Empire,11,2,尉官\nヤナギ,Kingdom,11,0,\n"
CHARACTER = {
    "kind": "character",
    "data": {
        "name": "トウカ",
        "status": [
            {"label": "HP", "value": "21", "max": 30},
            {"label": "MP", "value": 9, "max": 9},
            {"label": "SAN", "value": 1},
        ],
        "params": [{"label": "体力", "value": "3"}, {"label": "レベル", "value": "4"}],
    },
}
TALK = [
    ("main", "Hana", "Who goes there?<br>&lt;b&gt;Speak&lt;/b&gt;"),
    ("main", "Hana", "２ｄ６ ＋1 【一閃】 (2D6) ＞ 7[6,1] ＞ 7"),
    ("main", "Isen", "CCB&lt;=40 (1D100&lt;=40) ＞ 3 ＞ 決定的成功"),
    ("main", "Isen", "x2 1d4 #1\n(1D4) ＞ 2\n\n#2\n(1D4) ＞ 4"),
    ("main", "Kuro", "K20+5 KeyNo.20c[10]+5 ＞ 2D:[3,4]=7 ＞ 5+5 ＞ 10"),
    ("main", "system", "[ Hana ] HP : 56 → 50"),
    ("main", "system", "[ Hana ] HP : 48 → 41"),
    ("main", "GM", "s1d6 trapdoor シークレットダイス ???"),
    ("秘匿 (Kuro)", "GM", "You are the heir."),
]


def ccfolia_log(talk=TALK):
    paragraph = (
        '<p style="color:#222;">\n  <span> [{}]</span>\n  <span>{}</span> :\n  <span>\n    {}\n  </span>\n</p>\n'
    )
    return "<!DOCTYPE html><html><body>" + "".join(paragraph.format(*message) for message in talk) + "</body></html>"


CHAT = """<?xml version="1.0" encoding="UTF-8"?><chat-tab-list>
<chat-tab name="メイン">
  <chat from="a" name="Hana" timestamp="1750000000000">3d6</chat>
  <chat from="System-BCDice" name="DiceBot : Hana" timestamp="1750000000001"
    tag="system dicebot">(3D6) ＞ 6[1,2,3] ＞ 6</chat>
  <chat from="System-BCDice" name="DiceBot : GM" timestamp="1750000000005"
    tag="system dicebot secret">(1D88) ＞ 77</chat>
  <chat from="g" to="a" name="GM" timestamp="1750000000006">whispered</chat>
  <chat from="a" name="Hana" timestamp="1750000000009">last</chat>
</chat-tab>
<chat-tab name="雑談"><chat from="b" name="Isen" timestamp="1750000000003">between</chat></chat-tab>
</chat-tab-list>"""


def room(chat=CHAT, name="chat.xml"):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(zipfile.ZipInfo(name), chat, zipfile.ZIP_DEFLATED)
    return data.getvalue()


FILES = {
    "npcs.csv": ROSTER.encode(),
    "touka.json": json.dumps(CHARACTER, ensure_ascii=False).encode(),
    "log.html": ccfolia_log().encode(),
    "chat.xml": CHAT.encode(),
    "room.zip": room(),
}
