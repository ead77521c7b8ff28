"""The words for being in a state, and for getting into it."""

from dataclasses import dataclass

from rule_engine.home import Entity

from .names import Subject
from .units import quoted, words

RAIN = frozenset({"rainy", "pouring", "lightning-rainy"})
SNOW = frozenset({"snowy", "snowy-rainy"})
TWO_STATE = frozenset(
    {
        "binary_sensor",
        "switch",
        "light",
        "fan",
        "input_boolean",
        "siren",
        "humidifier",
        "automation",
        "script",
    }
)


@dataclass(frozen=True)
class StateWords:
    being: str
    """Follows "is"."""
    becoming: str
    """A verb phrase in its plain form."""


def _table(text: str) -> dict[tuple[str, str], StateWords]:
    rows = ([cell.strip() for cell in line.split("|")] for line in text.strip().splitlines())
    return {
        (kind, state): StateWords(being, becoming)
        for kinds, state, being, becoming in rows
        for kind in kinds.split()
    }


# A kind is a binary sensor's device class, a domain, or * for any.
_WORDS = _table("""
* | on | on | turn on
* | off | off | turn off
* | unavailable | unavailable | become unavailable
* | unknown | in an unknown state | go into an unknown state
door window garage_door opening | on | open | open
door window garage_door opening | off | closed | close
motion | on | detecting motion | detect motion
motion | off | detecting no motion | stop detecting motion
occupancy presence | on | detecting someone | detect someone
occupancy presence | off | detecting nobody | stop detecting anyone
smoke | on | detecting smoke | detect smoke
gas | on | detecting gas | detect gas
carbon_monoxide | on | detecting carbon monoxide | detect carbon monoxide
sound | on | detecting sound | detect sound
vibration | on | vibrating | start vibrating
vibration | off | still | stop vibrating
tamper | on | detecting tampering | detect tampering
smoke gas carbon_monoxide sound tamper | off | clear | clear
moisture | on | detecting water | detect water
moisture | off | dry | dry out
light | on | on | turn on
battery | on | low | run low
battery | off | normal | go back to normal
battery_charging | on | charging | start charging
battery_charging | off | not charging | stop charging
cold | on | cold | get cold
heat | on | hot | get hot
cold heat | off | normal | go back to normal
connectivity | on | connected | connect
connectivity | off | disconnected | disconnect
lock | on | unlocked | be unlocked
lock | off | locked | be locked
moving | on | moving | start moving
moving | off | still | stop moving
plug | on | plugged in | be plugged in
plug | off | unplugged | be unplugged
problem | on | reporting a problem | report a problem
problem | off | OK | be OK again
running | on | running | start
running | off | stopped | stop
safety | on | unsafe | become unsafe
safety | off | safe | become safe
update | on | available | become available
update | off | up to date | be brought up to date
cover valve | open | open | open
cover valve | closed | closed | close
cover valve | opening | opening | report that it's opening
cover valve | closing | closing | report that it's closing
lock | locked | locked | be locked
lock | unlocked | unlocked | be unlocked
lock | jammed | jammed | jam
person device_tracker group | home | at home | get home
person device_tracker group | not_home | away | become away
alarm_control_panel | disarmed | disarmed | be disarmed
alarm_control_panel | armed_away | armed away | be armed away
alarm_control_panel | armed_home | armed home | be armed home
alarm_control_panel | armed_night | armed for the night | be armed for the night
alarm_control_panel | armed_vacation | armed for vacation | be armed for vacation
alarm_control_panel | triggered | going off | go off
media_player | playing | playing | start playing
media_player | paused | paused | be paused
media_player | idle | idle | go idle
media_player | standby | on standby | go to standby
vacuum | cleaning | cleaning | start cleaning
lawn_mower | mowing | mowing | start mowing
vacuum lawn_mower | docked | docked | dock
vacuum lawn_mower | returning | returning to the dock | head back to the dock
vacuum lawn_mower | error | reporting an error | report an error
climate | heat | set to heat | be set to heat
climate | cool | set to cool | be set to cool
climate | heat_cool | set to heat or cool as needed | be set to heat or cool as needed
climate | auto | set to auto | be set to auto
climate | dry | set to dry | be set to dry
climate | fan_only | set to fan only | be set to fan only
timer | active | running | start
timer | idle | idle | go idle
sensor | finished | finished | finish
sensor | running | running | start running
sun | above_horizon | up | come up
sun | below_horizon | down | go down
weather | partlycloudy | partly cloudy | turn partly cloudy
weather | clear-night | a clear night | turn to a clear night
weather | lightning-rainy | stormy with rain | turn stormy with rain
weather | lightning | stormy | turn stormy
weather | snowy-rainy | sleety | turn sleety
weather | fog | foggy | turn foggy
weather | hail | hailing | turn to hail
""")


def words_for(domain: str, device_class: str | None, state: str) -> StateWords:
    kind = device_class if domain == "binary_sensor" else domain
    if found := _WORDS.get((kind or "", state)) or _WORDS.get(("*", state)):
        return found
    said = value_words(state)
    if domain in ("person", "device_tracker"):
        return StateWords(f"at {said}", f"get to {said}")
    return StateWords(said, f"turn {said}" if domain == "weather" else f"change to {said}")


def value_words(state: str) -> str:
    """Plain words go bare; anything that could be misheard as part of the sentence is quoted."""
    said = words(state)
    if not said:
        return "empty"
    return quoted(said) if {"and", "or", "not", "for"} & set(said.split()) or "," in said else said


def state_words(entity: Entity, state: str) -> str:
    return words_for(entity.domain, entity.device_class, state).being


def agree(subject: Subject, phrase: str) -> str:
    """The subject, and a plain verb phrase made to agree with it."""
    return f"{subject.text} {conjugated(phrase, plural=subject.plural)}"


def conjugated(phrase: str, *, plural: bool) -> str:
    verb, space, rest = phrase.partition(" ")
    if verb == "be":
        verb = "are" if plural else "is"
    elif not plural:
        irregular = {"have": "has", "go": "goes", "dry": "dries", "do": "does"}
        verb = irregular.get(verb) or verb + ("es" if verb.endswith(("sh", "ch", "ss")) else "s")
    return verb + space + rest
