from ledger.engine.view import View
from ledger.language.blocks import Block, Grid
from ledger.language.voice import Voice


class RulingsInForce(View):
    rulings: dict[str, str]

    def blocks(self, voice: Voice) -> list[Block]:
        return [Grid([(name, value, voice.say(f"ruling_{name}")) for name, value in self.rulings.items()], fixed=2)]
