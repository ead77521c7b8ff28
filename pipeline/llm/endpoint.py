"""Chat completions from one OpenAI-compatible endpoint, whatever its quirks."""

import json
import re
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass, replace
from typing import Any

import openai

from .options import USAGE, EndpointError, LlmOptions, Unusable
from .schema import Answer, json_schema, read_answer

MOST_CALLS = 4
MOST_TOKENS = 2000
"""An answer takes a few hundred; the rest is room for thinking."""
MOST_BYTES = 1_000_000
_THOUGHTS = re.compile(r"\A.*</(?:think|thinking|thought)>", re.DOTALL)
_TOO_LONG = re.compile(r"context[ _](size|length|window)")
_STATUSES = {
    401: "refuses the key; check `key` under `llm:`",
    403: "refuses the key; check `key` under `llm:`",
    404: "doesn't know that address or model; check `url` and `model` under `llm:`",
    429: "is limiting requests; check the account's quota",
}
_MALFORMED = "The language model's answer isn't in the form asked for; try a more capable model."


@dataclass(frozen=True)
class Dialect:
    limit: str | None = "max_tokens"
    """Ollama ignores the newer name, and OpenAI's reasoning models reject this one."""
    temperature: bool = True
    schema: bool = True

    def parameters(self) -> dict[str, Any]:
        found: dict[str, Any] = {self.limit: MOST_TOKENS} if self.limit else {}
        if self.temperature:
            found["temperature"] = 0
        if self.schema:
            form = {"name": "answer", "strict": True, "schema": json_schema()}
            found["response_format"] = {"type": "json_schema", "json_schema": form}
        return found

    def without(self, complaint: str) -> "Dialect":
        """Without the parameter that a rejection names."""
        if self.limit and self.limit in complaint:
            return replace(self, limit="max_completion_tokens" if self.limit == "max_tokens" else None)
        if self.temperature and "temperature" in complaint and "schema" not in complaint:
            return replace(self, temperature=False)
        return (
            replace(self, schema=False) if "schema" in complaint or "response_format" in complaint else self
        )


class Endpoint:
    def __init__(self, options: LlmOptions) -> None:
        self.options, self.dialect = options, Dialect()

    @asynccontextmanager
    async def turn(self) -> AsyncIterator["Calls"]:
        # No redirect or proxy may take the home's data elsewhere, and OPENAI_* accounts stay out of it.
        http = openai.DefaultAsyncHttpxClient(follow_redirects=False, trust_env=False)
        unsent: dict[str, Any] = dict.fromkeys(("OpenAI-Organization", "OpenAI-Project"), openai.omit)
        async with openai.AsyncOpenAI(
            base_url=self.options.url,
            api_key=self.options.key or "none",
            timeout=None,
            max_retries=0,
            default_headers=unsent,
            http_client=http,
        ) as client:
            yield Calls(self, client)


class Calls:
    """One turn's allowance of calls. Its caller sets the deadline."""

    def __init__(self, endpoint: Endpoint, client: openai.AsyncOpenAI) -> None:
        self._endpoint, self._client = endpoint, client
        self.left = MOST_CALLS

    async def ask(self, messages: Sequence[Any]) -> Answer:
        dialect = self._endpoint.dialect
        while True:
            try:
                body = await self._post(messages, dialect)
            except openai.APIStatusError as error:
                dialect = self._next_dialect(dialect, error)
            except openai.OpenAIError as error:
                raise EndpointError(
                    "The language model can't be reached; check that it runs at `url` under `llm:`."
                ) from error
            else:
                self._endpoint.dialect = dialect
                return _answer_in(body)

    async def _post(self, messages: Sequence[Any], dialect: Dialect) -> Any:
        self.left -= 1
        received = bytearray()
        async with self._client.chat.completions.with_streaming_response.create(
            model=self._endpoint.options.model, messages=messages, **dialect.parameters()
        ) as response:
            try:
                async for piece in response.iter_bytes():
                    received += piece
                    if len(received) > MOST_BYTES:
                        break
                body = json.loads(received)
            except Exception as error:  # The transport's own errors pass through `openai` here.
                raise EndpointError(
                    "The language model's reply is broken off or isn't JSON; check `url` under `llm:`."
                ) from error
        usage = body.get("usage") if isinstance(body, dict) else None
        USAGE.debug("The model answered", extra={"measured": {"usage": usage}})
        return body

    def _next_dialect(self, dialect: Dialect, error: openai.APIStatusError) -> Dialect:
        status, complaint = error.status_code, str(error.body).lower()
        if status in (400, 422):
            if _TOO_LONG.search(complaint):
                raise EndpointError("The language model's context is too short; give it 8192 tokens.")
            plainer = dialect.without(complaint)
            if plainer != dialect:
                self._endpoint.dialect = plainer
            else:  # Gemini names nothing when a schema is too much for it. A guess is kept only if it works.
                plainer = replace(dialect, schema=False)
            if plainer != dialect and self.left:
                return plainer
        cause = _STATUSES.get(status, "can't answer; check `url` under `llm:` and the server's log")
        raise EndpointError(f"The language model's server (status {status}) {cause}.")


def _answer_in(body: Any) -> Answer:
    try:
        choice = body["choices"][0]
        ending, message = choice.get("finish_reason"), choice["message"]
        if message.get("refusal") or ending == "content_filter":
            raise Unusable("The language model refused to answer; try another model if it keeps doing so.")
        if ending == "length":
            raise Unusable("The language model's answer was cut off; try one that thinks less.")
        content = message["content"]
        if isinstance(content, list):
            content = "".join(piece["text"] for piece in content if piece["type"] == "text")
        text = _THOUGHTS.sub("", content)
        if text.lstrip().startswith("<th"):
            raise Unusable(_MALFORMED)
        # Whatever surrounds the object, such as a code fence, is passed over.
        return read_answer(json.JSONDecoder().raw_decode(text, text.index("{"))[0])
    except (LookupError, TypeError, AttributeError, ValueError, RecursionError) as error:
        raise Unusable(_MALFORMED) from error
