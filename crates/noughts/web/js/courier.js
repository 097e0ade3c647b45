// Sends what is waiting, one trip at a time, for as long as it takes.

/**
 * @param {() => Promise<boolean>} trip gives whether everything got through
 * @param {number} retryMillis
 * @returns {() => Promise<void>} starts a trip, or joins the one that is under way
 */
export function courier(trip, retryMillis) {
  /** @type {Promise<void> | undefined} */
  let underWay;
  let isCalledAgain = false;
  let retry = 0;

  async function travel() {
    clearTimeout(retry);
    let gotThrough = true;
    // What arrives just as a trip is ending needs another.
    while (gotThrough && isCalledAgain) {
      isCalledAgain = false;
      gotThrough = await trip();
    }
    underWay = undefined;
    if (!gotThrough) retry = setTimeout(send, retryMillis);
  }

  function send() {
    isCalledAgain = true;
    underWay ??= travel();
    return underWay;
  }

  addEventListener("online", send);
  return send;
}
