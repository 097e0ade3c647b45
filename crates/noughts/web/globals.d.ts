interface Window {
  /** What was clicked before the code had loaded. */
  earlyClicks?: (EventTarget | null)[];
}
