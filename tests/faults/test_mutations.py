"""Mutated files and commands give a result or a refusal, and nothing else."""

import random
import re
from contextlib import suppress

import pytest

from commands.interpreter.help import examples
from commands.interpreter.index import all_commands
from ledger.refusal import Refusal
from tests.formats import samples
from tests.game import WORLDS, Failed, Game, assert_is_told

_SPLICES = [
    b"",
    b"0",
    b"-1",
    b"9" * 30,
    b'"',
    b"[",
    b"]",
    b"{}",
    b"[]",
    b"null",
    b"true",
    b"1.5",
    b",",
    b"\n",
    b"\x00",
    b"\xff",
    b"<",
    "あ".encode(),
]


def mutated(data, rng):
    tokens = re.findall(rb'"[^"\n]*"|\w+|.', data, re.DOTALL)
    for _ in range(rng.choice([1, 1, 2, 5])):
        tokens[rng.randrange(len(tokens))] = rng.choice([rng.choice(_SPLICES), rng.choice(tokens)])
    return b"".join(tokens)


def survives(game, line):
    try:
        game.text(line)
    except Refusal as refusal:
        assert_is_told(refusal.as_event())
    except Failed:
        pass
    return True


@pytest.mark.parametrize("name", ["adventure.toml", "war.toml", *samples.FILES])
def test_mutated_imports(starter, folder, name):
    data, rng = samples.FILES.get(name) or (WORLDS / name).read_bytes(), random.Random(name)
    for _ in range(60):
        (folder / name).write_bytes(mutated(data, rng))
        assert survives(starter, f"import {name}") and survives(starter, "status")
        with suppress(Refusal):
            starter("rewind 1")


def test_mutated_exports_and_campaign_files(war, folder):
    war("duel start Ada Ben", "roll s2d6", "draw", "undo", "export --secrets -o whole.jsonl")
    rng = random.Random(1)
    for _ in range(60):
        (folder / "bad.jsonl").write_bytes(
            mutated((folder / "whole.jsonl").read_bytes().replace(b'\\"', b"\x01"), rng).replace(b"\x01", b'\\"')
        )
        data = bytearray(war.path.read_bytes())
        for _ in range(20):
            data[
                rng.choice([rng.randrange(len(data)), rng.randrange(len(data)) // 4096 * 4096 + rng.randrange(16)])
            ] = rng.randrange(256)
        (folder / "bad.ledger").write_bytes(data)
        damaged = Game(folder / "bad.ledger")
        assert all(
            survives(damaged, line) for line in ("audit bad.jsonl", "audit", "status", "log", "export", "note x")
        )
        damaged.close()


def test_mutated_commands(starter):
    skipped = ("play", "serve", "run", "demo", "init", "use", "restore", "backup", "export")
    lines = [
        line.split()[1:]
        for name, command in all_commands().items()
        if name not in skipped
        for line in examples(command)
    ]
    odd = [
        "''",
        "0",
        "-1",
        "99999999999999999999",
        "b0",
        "e9",
        ",",
        "=",
        "a.b=",
        "hp=",
        "' '",
        "１",
        "Hana,Hana",
        "--hold",
        "--force x",
    ]
    rng = random.Random(2)
    with starter.campaign.batch():
        for _ in range(2500):
            words = rng.choice(lines)[:]
            if len(words) > 1 and rng.random() < 0.7:
                words[rng.randrange(1, len(words))] = rng.choice([rng.choice(odd), rng.choice(rng.choice(lines))])
            if words[0] not in ("audit", "rebuild", "stats"):
                assert survives(starter, " ".join(words))
