// The player of an exported lesson. Every frame was drawn when the lesson was exported, so this
// only chooses which to show. It is a plain script, because file:// pages may not load modules.
"use strict";

const ICONS = {
  start: "M3 3h2v10H3zM13 3v10L6 8z",
  back: "M10.5 2 12 3.5 7.5 8l4.5 4.5-1.5 1.5-6-6z",
  play: "M4 2v12l10-6z",
  pause: "M3 2h4v12H3zM9 2h4v12H9z",
  next: "M5.5 2 4 3.5 8.5 8 4 12.5 5.5 14l6-6z",
  end: "M11 3h2v10h-2zM3 3v10l7-5z",
};

const icon = (name) => `<svg viewBox="0 0 16 16" aria-hidden="true"><path d="${ICONS[name]}"/></svg>`;
const button = (name, label) =>
  `<button class="${name}" aria-label="${label}" title="${label}">${icon(name)}</button>`;

const PARTS = `
  <div class="board"></div>
  <div class="state"></div>
  <p class="caption" aria-live="polite"></p>
  <div class="source"></div>
  <input class="scrub" type="range" min="0" aria-label="Place in the run">
  <div class="transport">
    ${button("start", "Start (Home)")}${button("back", "Back (Left arrow)")}
    ${button("play", "Play (Space)")}
    ${button("next", "Next (Right arrow)")}${button("end", "End (End)")}
    <select class="stride" aria-label="Step by">
      <option value="move">By move</option><option value="line">By line</option>
    </select>
    <select class="speed" aria-label="Speed">
      <option value="1400">Slow</option><option value="600" selected>Steady</option>
      <option value="150">Fast</option><option value="25">Fastest</option>
    </select>
    <span class="place aside"></span>
  </div>
  <div class="tally aside"></div>
  <div class="cut aside"></div>`;

class Player {
  constructor(root) {
    this.root = root;
    this.film = JSON.parse(root.querySelector("script").textContent);
    this.lines = root.closest(".cell").querySelector(".code").querySelectorAll(".line");
    this.timer = null;
    root.innerHTML = PARTS;
    root.tabIndex = 0;
    root.setAttribute("role", "group");
    root.setAttribute("aria-label", "Animation. Space plays it, and the arrow keys step.");
    const hasBoard = this.film.move.frames.length > 0;
    root.classList.toggle("boardless", !hasBoard);
    this.reel = hasBoard ? this.film.move : this.film.line;
    this.listen();
    this.show(0);
  }

  part(name) {
    return this.root.querySelector("." + name);
  }

  listen() {
    const actions = {
      start: () => this.go(0),
      back: () => this.go(this.at - 1),
      play: () => (this.timer === null ? this.play() : this.pause()),
      next: () => this.go(this.at + 1),
      end: () => this.go(Infinity),
    };
    const keys = { Home: "start", ArrowLeft: "back", " ": "play", ArrowRight: "next", End: "end" };
    for (const [name, action] of Object.entries(actions)) {
      this.part(name).addEventListener("click", action);
    }
    this.root.addEventListener("click", ({ target }) => {
      if (target.dataset.choice) {
        this.answer(target.dataset.choice);
      }
    });
    this.root.addEventListener("keydown", (event) => {
      const taken = event.target.matches(event.key === " " ? "select, button" : "select");
      if (event.target.dataset.choice && (event.key === "Enter" || event.key === " ")) {
        event.preventDefault();
        this.answer(event.target.dataset.choice);
      } else if (keys[event.key] && !taken && !event.altKey && !event.ctrlKey && !event.metaKey) {
        event.preventDefault();
        actions[keys[event.key]]();
      }
    });
    this.part("scrub").addEventListener("input", (event) => this.go(Number(event.target.value)));
    this.part("stride").addEventListener("change", (event) => {
      const [step] = this.reel.frames[this.at];
      this.reel = this.film[event.target.value];
      this.goToStep(step);
    });
    for (const showMe of this.root.closest(".cell").querySelectorAll("[data-step]")) {
      showMe.addEventListener("click", () => {
        this.root.closest("details")?.setAttribute("open", "");
        this.goToStep(Number(showMe.dataset.step));
        this.root.focus();
      });
    }
  }

  // Goes on to the placement that was asked for, with the verdict for its caption.
  answer(choice) {
    const [, , verdicts, placedSoFar] = this.reel.frames[this.at];
    const from = this.at;
    this.go(this.reel.frames.findIndex(([, , , placed], at) => at > from && placed > placedSoFar));
    this.part("caption").innerHTML = this.markup(verdicts[choice]);
    this.root.focus({ preventScroll: true });
  }

  markup(numbers) {
    return numbers.map((piece) => this.film.pieces[piece]).join("");
  }

  goToStep(wanted) {
    this.go(this.reel.frames.filter(([step]) => step <= wanted).length - 1);
  }

  go(at) {
    this.pause();
    this.show(at);
  }

  play() {
    const last = () => this.reel.frames.length - 1;
    const tick = () => {
      const asks = this.show(this.at === last() ? 0 : this.at + 1);
      if (asks || this.at === last()) {
        this.pause();
      } else {
        this.timer = setTimeout(tick, Number(this.part("speed").value));
      }
    };
    this.dress("pause", "Pause (Space)", "off");
    tick();
  }

  pause() {
    clearTimeout(this.timer);
    this.timer = null;
    this.dress("play", "Play (Space)", "polite");
  }

  // A screen reader cannot keep up with the captions while they play.
  dress(name, label, live) {
    const play = this.part("play");
    play.querySelector("path").setAttribute("d", ICONS[name]);
    play.title = label;
    play.setAttribute("aria-label", label);
    this.part("caption").setAttribute("aria-live", live);
  }

  // Draws a frame, and says whether the lesson stops at it to ask a question.
  show(at) {
    const last = this.reel.frames.length - 1;
    this.at = Math.max(0, Math.min(last, at));
    const [, line, verdicts, , ...parts] = this.reel.frames[this.at];
    ["board", "caption", "source", "state", "tally"].forEach((name, index) => {
      this.part(name).innerHTML = this.markup(parts[index]);
    });
    const asks = verdicts.length > 0;
    this.root.querySelector(".board svg")?.setAttribute("role", asks ? "group" : "img");
    this.lines.forEach((it, index) => it.classList.toggle("current", this.at > 0 && index + 1 === line));
    const scrub = this.part("scrub");
    scrub.max = last;
    scrub.value = this.at;
    scrub.setAttribute("aria-valuetext", `${this.at} of ${last}`);
    this.part("place").textContent = `${this.at} / ${last}`;
    this.part("cut").textContent = this.reel.cut;
    return asks;
  }
}

function offerChoices(question) {
  const choices = question.querySelectorAll("[data-verdict]");
  for (const choice of choices) {
    choice.addEventListener("click", () => {
      choices.forEach((it) => it.setAttribute("aria-pressed", it === choice));
      question.querySelector(".answer").open = true;
      question.querySelector(".verdict").textContent = choice.dataset.verdict;
    });
  }
}

// The theme follows the device until it is chosen. A browser may refuse to store that choice.
function offerTheme(toggle) {
  const wear = (dark) => {
    document.documentElement.classList.toggle("dark", dark);
    toggle.textContent = dark ? "Light theme" : "Dark theme";
  };
  let dark = matchMedia("(prefers-color-scheme: dark)").matches;
  try {
    dark = JSON.parse(localStorage.getItem("backtrack-dark")) ?? dark;
  } catch {}
  wear(dark);
  toggle.hidden = false;
  toggle.addEventListener("click", () => {
    wear((dark = !dark));
    try {
      localStorage.setItem("backtrack-dark", dark);
    } catch {}
  });
}

document.querySelectorAll(".theme").forEach(offerTheme);
document.querySelectorAll(".question").forEach(offerChoices);
document.querySelectorAll(".player").forEach((root) => new Player(root));
