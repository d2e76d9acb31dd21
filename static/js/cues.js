// When play waits for a player, the tab's title says so, with a buzz or a chime if he chose one on this device.
(() => {
  const title = document.title;
  const cues = () => [...document.querySelectorAll("section[data-cue]"), ...document.querySelectorAll("span[data-cue]")];
  const button = (kind) => document.querySelector(`[data-alert=${kind}]`);
  const chosen = (kind) => button(kind).getAttribute("aria-pressed") === "true";
  let known = cues().map((cue) => cue.id);
  let audio;

  // A browser lets a page buzz or sound only once it has been tapped.
  const untouched = () => navigator.userActivation?.hasBeenActive === false;
  const speaker = () => {
    audio ||= new AudioContext();
    audio.resume();
    return audio;
  };

  const alerts = {
    buzz: () => navigator.vibrate?.([150, 80, 150]),
    sound() {
      const { currentTime, destination } = speaker();
      [660, 990].forEach((frequency, n) => {
        const at = currentTime + n * 0.14;
        const [tone, volume] = [new OscillatorNode(audio, { frequency }), new GainNode(audio, { gain: 0 })];
        volume.gain.setTargetAtTime(0.25, at, 0.005).setTargetAtTime(0, at + 0.05, 0.12);
        tone.connect(volume).connect(destination);
        tone.start(at);
        tone.stop(at + 0.8);
      });
    },
  };

  function retitle() {
    const [first] = cues();
    document.title = first ? `▶ ${first.dataset.cue} · ${title}` : title;
  }

  document.addEventListener("live:updated", () => {
    const news = cues().some((cue) => !known.includes(cue.id));
    known = cues().map((cue) => cue.id);
    retitle();
    // He needs no telling of what his own tap has led to.
    if (!news || untouched() || document.body.hasAttribute("data-busy")) return;
    for (const kind in alerts) if (chosen(kind)) alerts[kind]();
  });

  for (const kind in alerts) {
    try {
      button(kind).setAttribute("aria-pressed", localStorage.getItem(kind) === "true");
    } catch {} // Storage can be turned off. The choice then lasts as long as the page.
    button(kind).addEventListener("click", () => {
      button(kind).setAttribute("aria-pressed", !chosen(kind));
      Desk.notify(`${button(kind).textContent}: ${chosen(kind) ? "on" : "off"}, on this device.`);
      if (chosen(kind)) alerts[kind]();
      try {
        localStorage.setItem(kind, chosen(kind));
      } catch {}
    });
  }

  button("buzz").hidden = !navigator.vibrate || !matchMedia("(any-pointer: coarse)").matches;
  document.addEventListener("click", () => chosen("sound") && speaker()); // Safari wants it woken by a tap.
  retitle();
})();
