// This device as the keeper's microphone and voice. The sound goes only to the keeper.
import { Refusal, ask, newId, pause } from "./keeper.js";

const ECHO_MS = 300;
const LONGEST_BACKLOG = 120;

export class Sound {
  device = newId();
  #context;
  #stream;
  #waiting = [];
  #playing;
  #quietAt = 0;
  #replies = 0;
  #speaks = false;
  #listener = null;

  constructor(changed) {
    this.changed = changed;
  }

  get on() {
    return Boolean(this.#context);
  }

  async start() {
    if (!navigator.mediaDevices) throw new Error("This browser gives its microphone only to an https address.");
    const context = (this.#context = new AudioContext()); // within the tap, or it could never play
    try {
      const audio = { channelCount: 1, echoCancellation: true, noiseSuppression: false };
      this.#stream = await navigator.mediaDevices.getUserMedia({ audio });
      this.#stream.getTracks()[0].onended = () => this.stop();
      await context.audioWorklet.addModule("capture.js");
      await this.#claim();
    } catch (error) {
      this.stop();
      throw error instanceof Refusal ? error : new Error(`I could not use the microphone: ${error.message}.`);
    }
    const capture = new AudioWorkletNode(context, "capture");
    capture.port.onmessage = ({ data }) => {
      const speaking = Boolean(this.#playing) || performance.now() < this.#quietAt;
      this.#waiting = [...this.#waiting.slice(-LONGEST_BACKLOG), { data, speaking }];
    };
    context.createMediaStreamSource(this.#stream).connect(capture).connect(context.destination);
    this.changed();
    this.#pump(context);
  }

  async #claim() {
    this.#speaks = (await ask("listen", { device: this.device, rate: Math.round(this.#context.sampleRate) })).speaks;
    this.#listener = this.device;
  }

  stop() {
    this.#stream?.getTracks().forEach((track) => track.stop());
    this.#context?.close();
    this.#context = this.#stream = this.#playing = undefined;
    this.#waiting = [];
    ask("listen", { device: this.device }).catch(() => {}); // it times out by itself otherwise
    this.changed();
  }

  follow(listener) {
    this.#listener = listener;
    this.#context?.resume(); // a phone that slept has suspended it
  }

  // One request at a time keeps the sound in order.
  async #pump(context) {
    while (this.#context === context) {
      const block = this.#waiting.shift();
      try {
        if (!block) await pause(30);
        else await this.#send(block);
      } catch {
        this.#waiting = [];
        await pause(500); // the page already shows that it is reconnecting
      }
    }
  }

  async #send({ data, speaking }) {
    const { heard } = await ask(`sound?device=${this.device}${speaking ? "&speaking" : ""}`, new Blob([data]));
    if (heard || !this.on) return;
    await pause(300); // for the news of who listens now
    if (this.#listener && this.#listener !== this.device) this.stop();
    else await this.#claim();
  }

  async speak() {
    const [context, number] = [this.#context, ++this.#replies];
    this.#playing?.stop();
    if (!context || !this.#speaks) return;
    const response = await fetch("speech");
    if (!response.ok) throw new Error((await response.json()).error);
    if (response.status === 204) return;
    const buffer = await context.decodeAudioData(await response.arrayBuffer());
    if (number !== this.#replies || context !== this.#context) return;
    const source = (this.#playing = new AudioBufferSourceNode(context, { buffer }));
    source.onended = () => {
      if (this.#playing === source) this.#playing = undefined;
      this.#quietAt = performance.now() + ECHO_MS + 1000 * (context.outputLatency ?? 0);
    };
    source.connect(context.destination);
    source.start();
  }
}
