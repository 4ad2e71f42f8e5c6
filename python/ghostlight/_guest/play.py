"""Runs a user's Python bot, while the game itself runs in the program that started this one.

src/guests/services/play.ts does the same for JavaScript. A `Data` is a dictionary whose keys are also attributes, and a
`Stop` reports a fault in the user's code to that other program. The kind "misshapen" says that the code lacks a part.
"""

import json
import random
from types import ModuleType
from typing import Any

from .._channel import Channel, Handle
from .._data import Data
from .._model import Model
from .faults import Stop


class SeededRandom(random.Random):
    """A `random.Random` that can also be called, as JavaScript's `random` is."""

    def __call__(self) -> float:
        return self.random()


class Player:
    """Passes the messages "start", "act" and "end" on to the bot in the user's module."""

    def __init__(self, module: ModuleType, channel: Channel) -> None:
        create_bot = getattr(module, "create_bot", None)
        if not callable(create_bot):
            advice = "For a program that reads lines, use --bot-command."
            raise Stop("misshapen", f"A bot file needs a function create_bot(context). {advice}")
        self._create_bot = create_bot
        self._channel = channel
        self._bot: Any = None

    def answer(self, message: Data) -> Any:
        if message.type == "start":
            self._bot = self._create_bot(Data(message, random=SeededRandom(message.random_seed)))
            if not callable(getattr(self._bot, "act", None)):
                raise Stop("misshapen", "The bot's function must return an object with an act method.")
        elif message.type == "act":
            # A model lets the bot try out moves, by asking the other program. `tree` has the first positions already.
            model = Model(Handle(self._channel, message.model), message.tree) if "model" in message else None
            return _sendable(self._bot.act(message.observation, model))
        elif callable(getattr(self._bot, "end", None)):
            self._bot.end(message.observation)
        return {}


def _sendable(answer: Any) -> Any:
    """A bot may give `values`, a number for each action. JSON has only text for keys, so the actions become text."""
    if not isinstance(answer, dict) or not isinstance(answer.get("values"), dict):
        return answer
    values = {json.dumps(key) if isinstance(key, dict) else str(key): part for key, part in answer["values"].items()}
    return {**answer, "values": values}
