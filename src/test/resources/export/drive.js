// Uses the tiny lesson's page as a reader would, and leaves what it saw in the page's title.
addEventListener("load", async () => {
  const cell = document.getElementById("solve");
  const player = cell.querySelector(".player");
  const part = (name) => player.querySelector("." + name);
  const press = (key) => player.dispatchEvent(new KeyboardEvent("keydown", { key }));
  const wait = () => new Promise((done) => setTimeout(done, 30000));
  const seen = [];
  const look = (name) => {
    const queens = player.querySelectorAll('.board path[d^="M-29"][fill="#1f2328"]').length;
    const line = [...cell.querySelectorAll(".line")].indexOf(cell.querySelector(".current")) + 1;
    seen.push(`${name}: ${queens} queens, line ${line}, ${part("caption").textContent}`);
  };
  look("start");
  press("ArrowRight");
  look("step");
  seen.push(part("source").textContent);
  press(" ");
  await wait();
  look("play");
  press("ArrowRight");
  press("ArrowRight");
  look("arrow");
  player.querySelector('[aria-label="row 1, column 1"]').dispatchEvent(new Event("click", { bubbles: true }));
  look("guess");
  part("play").click();
  await wait();
  look("play on");
  part("scrub").value = 2;
  part("scrub").dispatchEvent(new Event("input"));
  look("scrub");
  const answer = document.querySelector("#product .answer");
  seen.push("answer open " + answer.open);
  document.querySelector("#product [data-verdict]").click();
  seen.push("answer open " + answer.open, answer.querySelector(".verdict").textContent);
  document.title = seen.join("|");
});
