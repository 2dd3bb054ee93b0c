import './unseen.css';
import { controlOf, controlsInSight, hasMoved, type Sight } from './controls.ts';

/** Longer than the gap in a double tap, and shorter than it takes to read a button and reach for it. */
export const GLANCE_MS = 400;

const marks = new Map<Element, symbol>();
let sights = new Map<Element, Sight | null>();
let pointer: PointerEvent | null = null;
let underPointer: Element | null = null;

/** The control at a point, even one that the pointer is passing through. */
export function controlAt({ clientX, clientY }: MouseEvent): Element | null {
  const root = document.documentElement;
  root.toggleAttribute('data-probing', marks.size > 0);
  const control = controlOf(document.elementFromPoint(clientX, clientY));
  root.removeAttribute('data-probing');
  return control;
}

export function follow(event: PointerEvent): void {
  pointer = event;
  underPointer = marks.size > 0 ? controlAt(event) : controlOf(event.target);
}

/** Takes the page as seen, after a change that the player made himself, such as scrolling. */
export function acceptPage(): void {
  sights = controlsInSight();
  underPointer = pointer && controlAt(pointer);
}

/**
 * Marks what has appeared, moved or taken up another question since the last look. A finger may come down anywhere, but a
 * mouse or a key can only hit by accident what has come to it.
 */
export function markChanges(): void {
  const [before, wasUnderPointer] = [sights, underPointer];
  acceptPage();
  const byTouch = pointer ? pointer.pointerType !== 'mouse' : matchMedia('(pointer: coarse)').matches;
  for (const [control, sight] of sights) {
    if (!sight) continue;
    const { box, question } = sight;
    const seen = before.get(control);
    if (seen === null) {
      // It has only come into view, as it does for whoever tabs to it.
      if (byTouch || control === underPointer) mark(control, 'moved');
    } else if (seen?.question !== question) {
      if (byTouch || control === underPointer || control === document.activeElement) mark(control, 'new');
    } else if (control === underPointer ? control !== wasUnderPointer : byTouch && hasMoved(seen.box, box)) {
      mark(control, 'moved');
    }
  }
}

function mark(control: Element, why: 'new' | 'moved'): void {
  const latest = Symbol();
  marks.set(control, latest);
  if (control.getAttribute('data-unseen') !== 'new') control.setAttribute('data-unseen', why);
  function clear(): void {
    if (marks.get(control) !== latest) return;
    marks.delete(control);
    control.removeAttribute('data-unseen');
  }
  // The glance begins when the control is drawn, which on a slow phone is later.
  requestAnimationFrame(() => setTimeout(clear, GLANCE_MS));
}
