// How long a download has to go, judged by its last few seconds.
const WINDOW_MS = 12_000;
const LEAST_MS = 2000;
const NEARLY = 0.96; // the fonts that come last wait for the processor, not the network

// Returns a function from the moment and the bytes so far to the seconds left, or to null while that is unknown.
export function estimator(total) {
  const samples = [];
  return (now, bytes) => {
    samples.push({ now, bytes });
    while (now - samples[1]?.now >= WINDOW_MS) samples.shift();
    const [first] = samples;
    if (now - first.now < LEAST_MS || bytes <= first.bytes || bytes > NEARLY * total) return null;
    return ((total - bytes) * (now - first.now)) / (bytes - first.bytes) / 1000;
  };
}

// In round numbers, which are never so small as to need a singular.
export function sayTimeLeft(words, seconds) {
  if (!seconds) return words["loading.progress"];
  if (seconds > 90) return words["loading.minutes_left"].replace("{minutes}", Math.round(seconds / 60));
  const step = seconds > 30 ? 10 : 5;
  return words["loading.seconds_left"].replace("{seconds}", step * Math.ceil(seconds / step));
}
