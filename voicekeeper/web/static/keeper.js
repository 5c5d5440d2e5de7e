// Talking to the keeper: plain requests and server-sent events, which iPhones allow on a
// certificate that the user has clicked through.
const RESENDS = 3;
const SILENCE_MS = 12000;

export const newId = () => crypto.getRandomValues(new Uint32Array(3)).join("-");
export const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

export class Refusal extends Error {}

export async function ask(path, body) {
  const sent = body instanceof Blob ? body : JSON.stringify(body);
  const response = await fetch(path, body === undefined ? {} : { method: "POST", body: sent });
  if (response.ok) return response.json();
  const isJson = response.headers.get("content-type")?.includes("json");
  throw new Refusal(isJson ? (await response.json()).error : await response.text());
}

// The id stays the same, so a message that did arrive is not acted on twice.
export async function send(message) {
  const identified = { id: newId(), ...message };
  for (let attempt = 1; ; attempt++) {
    try {
      return await ask("say", identified);
    } catch (error) {
      if (error instanceof Refusal) throw error;
      if (attempt === RESENDS) throw new Refusal("I cannot reach the keeper, so that may not be recorded.");
      await pause(400 * attempt);
    }
  }
}

export function follow({ screen, status, lost }) {
  let source, watchdog;
  const reconnectIn = (ms) => {
    clearTimeout(watchdog);
    watchdog = setTimeout(connect, ms);
  };
  function connect() {
    source?.close();
    source = new EventSource("events");
    reconnectIn(SILENCE_MS);
    source.addEventListener("screen", (event) => screen(JSON.parse(event.data)));
    source.addEventListener("status", (event) => {
      reconnectIn(SILENCE_MS);
      status(JSON.parse(event.data));
    });
    source.onerror = () => {
      source.close();
      lost();
      reconnectIn(1000);
    };
  }
  document.addEventListener("visibilitychange", () => document.hidden || connect());
  connect();
}
