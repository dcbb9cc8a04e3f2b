// The player of an exported lesson. Every frame was drawn when the lesson was exported, so this
// only chooses which to show.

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
  <input class="scrub" type="range" min="0" autocomplete="off" aria-label="Place in the run">
  <div class="transport">
    ${button("start", "Start (Home)")}${button("back", "Back (Left arrow)")}
    ${button("play", "Play (Space)")}
    ${button("next", "Next (Right arrow)")}${button("end", "End (End)")}
    <select class="stride" autocomplete="off" aria-label="Step by">
      <option value="move">By move</option><option value="line">By line</option>
    </select>
    <select class="speed" autocomplete="off" aria-label="Speed">
      <option value="1400">Slow</option><option value="600" selected>Steady</option>
      <option value="150">Fast</option><option value="25">Fastest</option>
    </select>
    <button class="solution" hidden>Next solution</button>
    <select class="marks" autocomplete="off" aria-label="Go to a moment" hidden>
      <option value="">Go to…</option>
    </select>
    <span class="place aside"></span>
  </div>
  <div class="tally aside"></div>
  <div class="cut aside"></div>`;

// Frames are in order of their step, and then of how many moves have been made.
const compare = ([step, made], [otherStep, otherMade]) => step - otherStep || made - otherMade;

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
    if (hasBoard && this.film.line.cut) {
      this.continueLinesWithMoves();
    }
    this.part("solution").hidden = this.film.solutions.length < 2;
    this.part("marks").hidden = this.film.marks.length === 0;
    this.part("marks").append(...this.film.marks.map(([made, name]) => new Option(name, made)));
    this.listen();
    this.show(0);
  }

  // So that every place in the run can be reached in either stride.
  continueLinesWithMoves() {
    const { line, move, mostLines } = this.film;
    const end = line.frames.pop();
    const last = line.frames[mostLines];
    const later = move.frames.slice(0, -1).filter((frame) => compare(frame, last) > 0);
    line.frames = [...line.frames.slice(0, mostLines + 1), ...later, end];
  }

  part(name) {
    return this.root.querySelector("." + name);
  }

  listen() {
    const actions = {
      start: () => this.go(0),
      back: () => this.go(this.frame === this.reel.frames[this.at] ? this.at - 1 : this.at),
      play: () => (this.timer === null ? this.play() : this.pause()),
      next: () => this.go(this.at + 1),
      end: () => this.go(Infinity),
      solution: () => this.goToMove(this.film.solutions.find((made) => made > this.frame[1]) ?? this.film.solutions[0]),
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
      } else if (event.key.startsWith("Arrow") && this.choices().length > 0 && !taken && !event.altKey) {
        event.preventDefault();
        this.pointAtChoice(event.key);
      } else if (keys[event.key] && !taken && !event.altKey && !event.ctrlKey && !event.metaKey) {
        event.preventDefault();
        actions[keys[event.key]]();
      }
    });
    this.part("scrub").addEventListener("input", (event) => this.go(Number(event.target.value)));
    // The frame on show stays, though the other stride may not stop at it.
    this.part("stride").addEventListener("change", (event) => {
      this.reel = this.film[event.target.value];
      const same = this.reel.frames.indexOf(this.frame);
      this.at = same >= 0 ? same : this.reel.frames.findLastIndex((it) => compare(it, this.frame) <= 0);
      this.showPlace();
    });
    this.part("marks").addEventListener("change", ({ target }) => {
      this.goToMove(Number(target.value));
      target.value = "";
    });
    // After Back, a browser puts old values in the controls.
    addEventListener("pageshow", () => setTimeout(() => this.showPlace()));
    addEventListener("pagehide", () => this.pause());
    for (const showMe of this.root.closest(".cell").querySelectorAll("[data-step]")) {
      showMe.addEventListener("click", () => {
        this.root.closest("details")?.setAttribute("open", "");
        this.goToStep(Number(showMe.dataset.step));
        this.root.focus();
      });
    }
  }

  choices() {
    return [...this.root.querySelectorAll("[data-choice]")];
  }

  // While a question is open, the arrow keys move among its answers.
  pointAtChoice(key) {
    const choices = this.choices();
    const from = choices.indexOf(document.activeElement);
    const left = (choice) => choice.getBoundingClientRect().left;
    const across = Math.max(1, choices.findIndex((it, at) => at > 0 && left(it) <= left(choices[at - 1])));
    const by = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -across, ArrowDown: across }[key];
    (from < 0 ? choices[0] : choices[from + by])?.focus();
  }

  // Goes on to the placement that was asked for, with the verdict for its caption.
  answer(choice) {
    const [, , , verdicts, placedSoFar] = this.frame;
    this.goToFrame(this.film.move.frames.find(([, , , , placed]) => placed > placedSoFar));
    this.part("caption").innerHTML = this.markup(verdicts[choice]);
    this.root.focus({ preventScroll: true });
  }

  goToMove(wanted) {
    this.goToFrame(this.film.move.frames.find(([, made]) => made >= wanted));
  }

  goToFrame(frame) {
    const same = this.reel.frames.indexOf(frame);
    this.pause();
    this.show(same >= 0 ? same : this.reel.frames.findLastIndex((it) => compare(it, frame) <= 0), frame);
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
  show(at, frame) {
    const last = this.reel.frames.length - 1;
    this.at = Math.max(0, Math.min(last, at));
    this.frame = frame ?? this.reel.frames[this.at];
    const [, , line, verdicts, , ...parts] = this.frame;
    const hadFocus = this.root.contains(document.activeElement);
    ["board", "caption", "source", "state", "tally"].forEach((name, index) => {
      this.part(name).innerHTML = this.markup(parts[index]);
    });
    if (hadFocus && !this.root.contains(document.activeElement)) {
      this.root.focus({ preventScroll: true });
    }
    const asks = verdicts.length > 0;
    this.root.querySelector(".board svg")?.setAttribute("role", asks ? "group" : "img");
    this.lines.forEach((it, index) => it.classList.toggle("current", this.at > 0 && index + 1 === line));
    this.showPlace();
    return asks;
  }

  showPlace() {
    const last = this.reel.frames.length - 1;
    this.part("stride").value = this.reel === this.film.move ? "move" : "line";
    this.part("marks").value = "";
    const scrub = this.part("scrub");
    scrub.max = last;
    scrub.value = this.at;
    scrub.setAttribute("aria-valuetext", `${this.at} of ${last}`);
    this.part("place").textContent = `${this.at} / ${last}`;
    this.part("cut").textContent = this.reel.cut;
  }
}
