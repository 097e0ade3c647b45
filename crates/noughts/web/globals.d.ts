interface Window {
  /** What was clicked before the code had loaded. */
  earlyClicks?: Element[];
}
