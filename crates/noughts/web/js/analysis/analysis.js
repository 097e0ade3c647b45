export function open() {
  return { commands: {} };
}
