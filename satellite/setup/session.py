"""One run of setup: the questions, and the settings file that the answers go to."""

import os
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import typer

from satellite.errors import UserError
from satellite.settings import ENVIRONMENT, Settings, load_settings, update_settings
from satellite.settings.edit import replace_file


class Session:
    def __init__(self, path: Path, unattended: bool) -> None:
        self._path, self.unattended = path, unattended
        # What the environment says goes into the file, because the service will not have it.
        self._unsaved: dict[str, Any] = {
            key: value for name, key in ENVIRONMENT.items() if (value := os.environ.get(name, "").strip())
        }
        self.settings = self._load(os.environ)

    def save(self, changes: Mapping[str, Any]) -> None:
        update_settings(self._path, self._unsaved | dict(changes))
        self._unsaved = {}
        self.settings = self._load({})

    def keep(self, name: str, text: str) -> Path:
        """A file beside the settings, where the service can read it too."""
        path = self._path.resolve().with_name(name)
        replace_file(path, text)
        return path

    def confirm(self, question: str, default: bool) -> bool:
        """Unattended, nothing is agreed to."""
        return not self.unattended and typer.confirm(question, default)

    def ask(self, question: str, default: str | None, secret: bool = False) -> str:
        hidden = secret and os.isatty(0)
        shown = bool(default) and not secret
        return str(typer.prompt(question, default, hide_input=hidden, show_default=shown)).strip()

    def ask_setting(self, key: str, question: str, default: str | None, secret: bool = False) -> None:
        """Ask until the answer is valid. An empty one changes nothing."""
        while answer := self.ask(question, default, secret):
            try:
                return self.save({key: answer})
            except UserError as error:
                print(error)
        return None

    def choose(self, question: str, options: Sequence[str], default: int | None) -> int | None:
        """The index of an option that is given by number or name, or `default` for an empty answer."""
        if self.unattended or not options:
            return default
        print(f"\n{question}", *(f"{n:4}  {option}" for n, option in enumerate(options, 1)), sep="\n")
        answers = {option.casefold(): n for n, option in enumerate(options)}
        answers |= {str(n + 1): n for n in range(len(options))}
        prompt = "Number or name, or Enter " + ("to skip" if default is None else f"for {options[default]}")
        while answer := self.ask(prompt, "").casefold():
            if answer in answers:
                return answers[answer]
            print(f"That is not in the list; give a number from 1 to {len(options)}.")
        return default

    def _load(self, environment: Mapping[str, str]) -> Settings:
        return load_settings(self._path if os.access(self._path, os.F_OK) else Path(os.devnull), environment)
