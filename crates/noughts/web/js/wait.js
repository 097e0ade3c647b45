// Waiting, and trying again.

/**
 * @param {number} millis
 * @param {AbortSignal} [signal] once it is aborted, the wait never ends
 */
export function wait(millis, signal) {
  return new Promise((resolve) => setTimeout(() => signal?.aborted || resolve(undefined), millis));
}

/**
 * @template Result
 * @param {() => Promise<Result>} attempt
 * @param {{millis: number, signal?: AbortSignal}} pause between one try and the next
 * @param {(error: unknown) => void} [onFailure] throws to give up
 */
export async function keepTrying(attempt, { millis, signal }, onFailure) {
  for (;;) {
    signal?.throwIfAborted();
    try {
      return await attempt();
    } catch (error) {
      if (!signal?.aborted) onFailure?.(error);
    }
    await wait(millis);
  }
}
