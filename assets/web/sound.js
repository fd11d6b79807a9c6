// A page may make sound only after a gesture. Until then the game is told that it is muted, so nothing queues.

let hostMutes = false;

function updateMute() {
  tellGame({ type: "mute", muted: hostMutes || !audio_context });
}

function manageSound() {
  const allow = () => {
    audio_context ??= new AudioContext();
    audio_context.resume().catch(() => {});
    updateMute();
  };
  if (window.AudioContext)
    ["pointerup", "keydown"].forEach((gesture) => addEventListener(gesture, allow, true));
  document.addEventListener("visibilitychange", () => {
    (document.hidden ? audio_context?.suspend() : audio_context?.resume())?.catch(() => {});
  });
}
