// The loudspeaker. A browser keeps it silent until the visitor has touched something.

const FULL_VOLUME = 0.27, MOST_BACKLOG = 6;

/** @type {AudioContext | null} */
let audio = null;
/** What is sounding or waiting on each channel. @type {{source: AudioScheduledSourceNode, end: number}[][]} */
const channels = [[], [], []];

for (const gesture of ["keydown", "click"]) {
  addEventListener(gesture, () => {
    if (!self.AudioContext) return;
    audio ??= new AudioContext();
    if (audio.state !== "running") audio.resume().catch(() => {});
  }, { capture: true });
}

/** @param {{hz: number, ms: number, volume: number, channel: number}} tone */
export function play({ hz, ms, volume, channel }) {
  if (audio?.state !== "running") return;
  const now = audio.currentTime;
  const queue = (channels[channel] = channels[channel].filter(({ end }) => end > now));
  if (queue.length > MOST_BACKLOG) return;
  const start = queue.at(-1)?.end ?? now, end = start + ms / 1000;
  const audible = hz > 0 && hz < audio.sampleRate / 2;
  const source = new OscillatorNode(audio, { type: "square", frequency: audible ? hz : 1 });
  source.connect(new GainNode(audio, { gain: audible ? FULL_VOLUME * volume : 0 })).connect(audio.destination);
  source.start(start);
  source.stop(end);
  queue.push({ source, end });
}

export function hush() {
  for (const queue of channels) for (const { source } of queue.splice(0)) source.disconnect();
}
