import subprocess
import sys

from ledger.audit.checks import audit
from ledger.campaign import Campaign

WRITER = """
import sys
from ledger.campaign import Campaign
with Campaign(sys.argv[1]) as campaign:
    for _ in range(25):
        print(campaign.roll("2d6", by=sys.argv[2]).entry.number)
"""


def test_eight_writers_lose_nothing_and_share_no_key_while_readers_and_backups_see_whole_entries(war, folder):
    writers = [
        subprocess.Popen([sys.executable, "-c", WRITER, str(war.path), str(name)], stdout=subprocess.PIPE)
        for name in range(8)
    ]
    for number in range(10_000):
        war.campaign.backup(folder / f"backup{number}.ledger")
        with Campaign(folder / f"backup{number}.ledger") as copy:
            assert audit(copy.store).ok
        assert war.audit().ok and war("log")["entries"]
        if all(writer.poll() is not None for writer in writers):
            break
    printed = sorted(int(line) for writer in writers for line in writer.communicate()[0].split())
    assert printed == list(range(2, 202))
    assert [entry.key.number for entry in war.campaign.history().written(2)] == list(range(1, 201))
