// The WebSocket to the satellite, which comes back by itself. Nothing is queued while it is away.

const SILENCE_MS = 15000;
const FIRST_RETRY_MS = 500;
const LAST_RETRY_MS = 5000;

export class Link {
  #socket;
  #watchdog;
  #retry;
  #pause = FIRST_RETRY_MS;

  constructor(onNews, onLost) {
    this.onNews = onNews;
    this.onLost = onLost;
    this.#open();
  }

  send(message) {
    this.#socket.send(JSON.stringify(message));
  }

  // Goes to the sign-in page as soon as the satellite answers.
  leave() {
    this.onNews = this.onLost = () => {};
    this.#lost();
  }

  #open() {
    this.#socket = new WebSocket(`${location.origin.replace("http", "ws")}/live`);
    this.#socket.onclose = () => this.#lost();
    this.#socket.onmessage = (event) => {
      this.#pause = FIRST_RETRY_MS;
      this.#expectNews();
      this.onNews(JSON.parse(event.data));
    };
    this.#expectNews();
  }

  // A satellite that loses power closes nothing.
  #expectNews() {
    clearTimeout(this.#watchdog);
    this.#watchdog = setTimeout(() => this.#lost(), SILENCE_MS);
  }

  async #lost() {
    clearTimeout(this.#watchdog);
    clearTimeout(this.#retry);
    this.#socket.onclose = this.#socket.onmessage = null;
    this.#socket.close();
    this.onLost();
    if (await isSignedOut()) return location.assign("/sign-in");
    this.#retry = setTimeout(() => this.#open(), this.#pause);
    this.#pause = Math.min(2 * this.#pause, LAST_RETRY_MS);
  }
}

// A browser doesn't say why a WebSocket was refused.
async function isSignedOut() {
  try {
    const answer = await fetch("/", { redirect: "manual", signal: AbortSignal.timeout(LAST_RETRY_MS) });
    return answer.type === "opaqueredirect";
  } catch {
    return false;
  }
}
