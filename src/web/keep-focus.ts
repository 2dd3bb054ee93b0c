/**
 * Answering often removes the control that gave the answer, and the browser then drops the focus altogether. This hands
 * it to the nearest thing that held the control, so that Tab goes on to whatever has taken its place.
 */
export function keepFocus(): void {
  let trail: HTMLElement[] = [];
  document.addEventListener('focusin', (event) => {
    trail = event.composedPath().filter((target) => target instanceof HTMLElement);
  });

  new MutationObserver(() => {
    const [focused] = trail;
    if (!focused || focused.isConnected || document.activeElement !== document.body) return;
    const holder = trail.find(({ isConnected }) => isConnected);
    trail = [];
    if (holder && holder !== document.body) focusInPassing(holder);
  }).observe(document.body, { childList: true, subtree: true });
}

function focusInPassing(element: HTMLElement): void {
  if (element.tabIndex < 0 && !element.hasAttribute('tabindex')) {
    element.tabIndex = -1;
    element.addEventListener('blur', () => element.removeAttribute('tabindex'), { once: true });
  }
  element.focus({ preventScroll: true });
}
