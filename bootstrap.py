"""Set up ./.venv with nothing but Python 3.15+, then run the demo or the tests.

python bootstrap.py demo     any other words also go to `ledger`
python bootstrap.py test     further words go to pytest
"""

import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def install(extras: str) -> None:
    """Only when the project's requirements have changed since last time."""
    stamp = ENVIRONMENT / f"installed{extras}"
    wanted = (ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)
    if stamp.exists() and stamp.read_bytes() == wanted:
        return
    print(f"Installing into {ENVIRONMENT} ...", flush=True)
    made_by = ENVIRONMENT / f"python-{sys.version_info.major}.{sys.version_info.minor}"
    if not (PYTHON.exists() and made_by.exists()):
        # One of ours that an older Python made is begun again. Anyone else's is never emptied.
        venv.create(ENVIRONMENT, clear=any(ENVIRONMENT.glob("installed*")), with_pip=True)
        made_by.touch()
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    if subprocess.call([*pip, "--editable", f".{extras}"], cwd=ROOT):
        sys.exit("The installation failed: see pip's message above.")
    stamp.write_bytes(wanted)


def main(words: list[str]) -> int:
    if sys.version_info < (3, 15):  # noqa: UP036 - this is the one file that an older Python may be given
        sys.exit("Campaign Ledger needs Python 3.15 or later.")
    if words[:1] == ["test"]:
        install("[test]")
        return subprocess.call([str(PYTHON), "-m", "pytest", "-q", "-n", "auto", *words[1:]], cwd=ROOT)
    install("")
    # -P keeps a commands.py in the current folder from standing in for ours.
    return subprocess.call([str(PYTHON), "-P", "-m", "commands", *words])


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
