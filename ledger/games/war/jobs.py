"""Reading a PC's jobs as rosters write them (W10, W28)."""

import re

from ledger.names import aliases, fold

JOBS = aliases(
    *("engineer 機械技師", "machine-knight 機械騎士", "mechanic 整備士"),
    *("shrine-maiden 巫女 みこ ミコ", "priest 司祭", "healing-magic 治療魔術"),
)
_BETWEEN = r"(?:[・･/／&＆+＋|｜]|兼|\s+and\s+|(?<=[^\x00-\x7f])\s+(?=[^\x00-\x7f（【※]))(?![^(（【]*[)）】])"
_REGISTERED = r" ?[(\[【※:]? ?((申請|登録|承認)済み?|registered|approved)[\d\s/.・年月日-]*[)\]】]?$"


def _keyword(word: str) -> str:
    return re.sub("[ _]", "-", re.sub(_REGISTERED, "", fold(word)))


def jobs_in(typed: str) -> list[str]:
    """`巫女・機械技師` is two jobs. A text that names none of the rules' jobs is one of the table's own."""
    parts = [part.strip() for part in re.split(_BETWEEN, typed) if part.strip()]
    if not any(job_mentioned(part) for part in parts):
        return [typed]
    return [JOBS.get(_keyword(part), part) for part in parts]


def job_mentioned(word: str) -> str | None:
    """The job that `見習い巫女`, `治癒魔術` or `high priest` calls to mind, which it may or may not be."""
    keyword = _keyword(word)

    def resembles(name: str) -> bool:
        if name.isascii():
            return bool(re.search(f"(?<![a-z]){name}(?![a-z])", keyword))
        shared = sum(letter in keyword for letter in name)
        is_slip = len(name) == len(keyword) > 2 and shared == len(name) - 1
        return name in keyword or is_slip or shared == len(name) > 2

    return JOBS.get(keyword) or next((job for name, job in JOBS.items() if resembles(name)), None)
