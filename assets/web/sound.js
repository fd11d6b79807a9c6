// A page may make sound only after a gesture. Until then the game is told that it is muted, so nothing queues.

let hostMutes = false;

function updateMute() {
  tellGame({ type: "mute", muted: hostMutes || !audio_context || isPassedBy() });
}

function manageSound() {
  const allow = () => {
    audio_context ??= new AudioContext();
    audio_context.resume().catch(() => {});
    updateMute();
  };
  if (window.AudioContext)
    ["pointerup", "keydown"].forEach((gesture) => addEventListener(gesture, allow, true));
  for (const change of ["focus", "blur"]) addEventListener(change, updateMute);
  document.addEventListener("visibilitychange", () => {
    (document.hidden ? audio_context?.suspend() : audio_context?.resume())?.catch(() => {});
  });
}

/**
 * quad-snd only disconnects a sound. It then never ends, and the browser keeps its samples.
 * @param {number} clip
 */
function stopSound(clip) {
  for (const { sound_key, source } of playbacks) if (sound_key === clip) source.stop();
  audio_source_stop(clip);
}

/**
 * quad-snd also keeps each source that has ended, until it plays another in its place.
 * @param {number} clip
 */
function freeSound(clip) {
  stopSound(clip);
  for (const { source } of playbacks) if (source.buffer === sounds.get(clip)) source.buffer = null;
  audio_source_delete(clip);
}
