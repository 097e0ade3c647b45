// A client of the Game Project API, with the habits of the real ones: jQuery's forms, stray
// slashes, a made-up header, and cells put into the page as HTML.

const base = new URLSearchParams(location.search).get("api");
/** @type {{ id: number, email: string, token: string } | undefined} */
let user;
let mark = "X";

/** @param {string} method @param {string} path @param {object} [options] */
function ask(method, path, options) {
  const headers = user && { Authorization: `Token token=${user.token}`, contentType: "json" };
  return $.ajax({ method, url: `${base}/${path}`, headers, ...options }).fail((answer) =>
    say(`${answer.status} ${answer.statusText}: ${answer.responseJSON.error.message}`),
  );
}

/** @param {string} text */
function say(text) {
  $("#answer").text(text);
}

/** @param {object} [game] With none, this is a join. */
function update(game) {
  return ask("PATCH", `games/${$("#game").val()}`, { data: { game } });
}

/** @param {string[]} cells */
function draw(cells) {
  $("#board").html(cells.map((cell) => `<button type="button">${cell}</button>`).join(""));
}

/** @param {{ game: { id: number, cells: string[] } }} answer */
function enter({ game }) {
  $("#game").val(game.id);
  draw(game.cells);
  const stream = new EventSource(`${base}/games/${game.id}/watch?token=${user.token}`);
  stream.onopen = () => $("#news").text("Watching");
  stream.onerror = () => {
    if (stream.readyState === EventSource.CLOSED) $("#news").text("No longer watching");
  };
  stream.onmessage = (event) => {
    const change = JSON.parse(event.data).game;
    if (change?.cells) draw(change.cells[1]);
    if (change?.player_o_id) $("#news").text("Someone joined");
    if (change?.over?.[1]) $("#news").text("Game over");
  };
}

$("#sign-up").on("click", () => {
  const multipart = {
    data: new FormData($("#account")[0]),
    contentType: false,
    processData: false,
  };
  ask("POST", "sign-up/", multipart).done((answer) => say(`Welcome, ${answer.user.email}`));
});

$("#sign-in").on("click", () => {
  ask("POST", "sign-in", { data: $("#account").serialize() }).done((answer) => {
    user = answer.user;
    say("Signed in");
  });
});

$("#sign-out").on("click", () => ask("DELETE", `sign-out/${user.id}`).done(() => say("Goodbye")));

$("#create").on("click", () => ask("POST", "games", { data: "{}" }).done(enter));

$("#join").on("click", () => {
  mark = "🐙";
  update().done(enter);
});

$("#board").on("click", "button", (event) => {
  update({ cell: { index: $(event.target).index(), value: mark }, over: false });
});

$("#finish").on("click", () => update({ over: true }));

$("#count").on("click", () => {
  ask("GET", "games/?over=true").done((answer) => say(`Finished: ${answer.games.length}`));
});
