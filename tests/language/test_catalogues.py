"""A missing sentence or translation fails here, before any user meets it."""

import ast
import re
import subprocess
import sys
from pathlib import Path

import pytest

from commands.interpreter.help import description, examples, parameter_rows
from commands.interpreter.index import commands_under, first_words
from ledger.engine.registry import event_types, record_types
from ledger.language.catalogues import catalogues
from ledger.language.voice import Voice, template_parts

ROOT = Path(__file__).parents[2]
SOURCES = [path for package in ("ledger", "commands") for path in (ROOT / package).rglob("*.py")]
CALLS = [
    node for path in SOURCES for node in ast.walk(ast.parse(path.read_text("utf-8"))) if isinstance(node, ast.Call)
]
PAIRS = [pair for catalogue in catalogues() for pair in catalogue.SENTENCES.items()]
SENTENCES = dict(PAIRS)
SHOWN = [shape for shape in record_types().values() if shape.is_notable or shape.is_passing or shape.also_shown]
JAPANESE = re.compile("[ぁ-ヿ一-鿿]")


def fields(template):
    return {field.partition(":")[0] for _, pieces in template_parts(template) for field in pieces[1::2]}


def called(*names):
    return [call for call in CALLS if getattr(call.func, "id", getattr(call.func, "attr", "")) in names]


def test_no_key_is_in_two_catalogues():
    assert len(PAIRS) == len(SENTENCES)


def test_every_sentence_is_in_both_languages():
    for key, (english, japanese, *_) in PAIRS:
        own_words = re.sub(r"\{.*?\}|HP|MP|N?PC", "", english)
        assert JAPANESE.search(japanese) or not re.search("[A-Za-z]", own_words), key
        assert english.count("«") == english.count("»") and japanese.count("«") == japanese.count("»"), key
        for style in re.findall(r"\{\w+:(\w+)\}", english + japanese):
            assert hasattr(Voice, f"_style_{style}"), key


@pytest.mark.parametrize("shape", event_types().values(), ids=lambda shape: shape.__name__)
def test_every_event_has_a_sentence_made_of_its_own_fields(shape):
    tag = shape.__struct_config__.tag
    found = [
        texts
        for key, texts in PAIRS
        if key.partition(".")[0] == tag and ("." in key) == ("how" in shape.__struct_fields__)
    ]
    assert found
    assert set().union(*(fields(text) for texts in found for text in texts[:2])) <= set(shape.__struct_fields__)


def test_every_refusal_has_its_facts_a_cause_and_a_way_on():
    for call in called("Refusal", "Usage", "Forbidden"):
        for code in (
            node.value
            for node in ast.walk(call.args[0])
            if isinstance(node, ast.Constant) and not isinstance(call.args[0], ast.JoinedStr)
        ):
            if code != "type" and not isinstance(code, int):
                for text in SENTENCES[code][:2]:
                    assert fields(text) <= {keyword.arg for keyword in call.keywords}, code
                    assert "\n" in text or "cause" in fields(text), code


def test_every_phrase_that_is_asked_for_exists():
    keys = {
        call.args[0].value for call in called("say", "warn") if call.args and isinstance(call.args[0], ast.Constant)
    }
    assert keys <= SENTENCES.keys()


def test_every_purpose_and_field_has_a_word():
    positions = {"roll": 2, "die": 1, "pick": 1, "deal": 2}
    arguments = [call.args[at] for name, at in positions.items() for call in called(name) if len(call.args) > at]
    words = {argument.value for argument in arguments if isinstance(argument, ast.Constant)} - {""}
    words |= {field for shape in SHOWN for field in shape.shown()}
    words |= {
        k.value.value
        for call in called("Refusal")
        for k in call.keywords
        if k.arg == "what" and isinstance(k.value, ast.Constant)
    }
    assert {f"word.{word}" for word in words} <= SENTENCES.keys()


@pytest.mark.parametrize("word", first_words())
def test_every_command_has_help_in_both_languages_and_an_example(word):
    assert word in commands_under(word) or f"group_{word}" in SENTENCES
    for name, command in commands_under(word).items():
        assert JAPANESE.search(description(command, Voice("ja"))) and description(command, Voice("en"))
        assert all(example.startswith(f"ledger {name}") for example in examples(command))
        for _, text in parameter_rows(command.parameters(), Voice("ja")):
            assert re.search("[ぁ-ヿ一-鿿。]", text)


def test_threads_that_all_ask_first_each_get_their_sentence():
    script = """
import sys, threading
from concurrent.futures import ThreadPoolExecutor
from ledger.language.voice import Voice
sys.setswitchinterval(1e-6)
start = threading.Barrier(8)
def say(key):
    start.wait()
    return Voice().say(key)
print(*ThreadPoolExecutor(8).map(say, ["no_campaign", "no_fight", "troops_remain", "jokers_met"] * 2), sep="|")
"""
    expected = "|".join(Voice().say(key) for key in ["no_campaign", "no_fight", "troops_remain", "jokers_met"] * 2)
    for _ in range(6):
        assert (
            subprocess.check_output([sys.executable, "-X", "utf8", "-c", script], encoding="utf-8") == expected + "\n"
        )
