# Settings for saywhen. Every key is optional: remove the "# " before one to set it.
# An environment variable, named in brackets, overrides the value in this file.

home_assistant:
  # The address at which you open Home Assistant. [HASS_SERVER]
  url: "http://127.0.0.1:8123"
  # An administrator's long-lived access token, from Profile > Security. [HASS_TOKEN]
  token: "not-a-real-token"

# The person that "me" and "my phone" mean. With none, saywhen asks. [SAYWHEN_OWNER]
owner: "person.anna"

# The area that "in here" means, until the satellite has one in Home Assistant. [SAYWHEN_ROOM]
room: "Kitchen"

# The satellite's name in Home Assistant. The default is "saywhen" and the host name.
name: "Kitchen voice"

# One of auto, none, respeaker-2mic-v1, respeaker-2mic-v2, respeaker-4mic, respeaker-usb, speakerphone.
board: "respeaker-2mic-v2"

# Where the journal of changes and the taught words are kept. [SAYWHEN_STATE_DIR]
# state_dir: ~/.local/state/saywhen

# Refuse to unlock, disarm, or open a garage or gate, and to save rules that would.
forbid_unlocking: true

# A language model for the requests that saywhen can't follow by itself. Off until url is set.
llm:
  # Any OpenAI-compatible endpoint. [SAYWHEN_LLM_URL]
  url: "http://127.0.0.1:11434/v1"
  # The model's name at that endpoint. [SAYWHEN_LLM_MODEL]
  model: "small"
  # Its API key, if it needs one. [SAYWHEN_LLM_KEY]
  # key: paste-it-here
  # One of fallback (only what is not understood otherwise), always, off. [SAYWHEN_LLM_MODE]
  mode: "off"
  # How long to wait for its answer.
  # timeout_seconds: 20

speech:
  # A Whisper size, a Hugging Face repository or a folder.
  # model: base
  # A Piper voice's name, or the path of its .onnx file.
  # voice: en_US-ljspeech-medium
  # Built-in names, or paths of openWakeWord models.
  wake_words: ["hey_jarvis"]
  # From 0 to 1; higher wakes more readily.
  sensitivity: 0.6
  # Wyoming servers to use for speech-to-text and text-to-speech while they answer.
  # stt_uri: tcp://192.168.1.10:10300
  # tts_uri: tcp://192.168.1.10:10200

audio:
  # Part of a sound card's name. The default is the system's own choice.
  # microphone: seeed
  speaker: "USB"
  # Silence before each reply, from 0 to 3, for speakers that cut off the first word.
  lead_in_seconds: 0.5

wyoming:
  # Where Home Assistant connects to the satellite, or off. [SAYWHEN_WYOMING_URI]
  # uri: tcp://0.0.0.0:10700
  # A second port that makes saywhen a conversation agent. Off unless set. [SAYWHEN_AGENT_URI]
  agent_uri: "tcp://127.0.0.1:10701"
  # Addresses, networks or host names that may connect, besides Home Assistant and this machine.
  # allow: [192.168.1.0/24]
  # Let Home Assistant discover the satellite. [SAYWHEN_ZEROCONF]
  zeroconf: false

web:
  # Where the companion page is served, or off. [SAYWHEN_WEB_URI]
  uri: "off"
