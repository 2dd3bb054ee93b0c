import { autoUpdate, computePosition, flip, hide as hidden, offset, shift } from '@floating-ui/dom';
import { helpFor } from '../../../../games/republic/pages/text.ts';

// One popover and one set of listeners serve every topic on the page, so a topic costs no more than a span.

const HOVER_MS = { open: 250, close: 150 };
const MARGIN = 8;
const CONTROLS = 'button, a, label, summary, [role="button"], [role="option"], [role="tab"]';

let shown: { anchor: HTMLElement; tip: HTMLElement; stopFollowing(): void } | null = null;
let timer: number | undefined;
/** The topic that the mouse is over, until it moves there. */
let entered: HTMLElement | null = null;
let listening = false;

function topicAt(target: EventTarget | null): HTMLElement | null {
  return target instanceof Element ? target.closest<HTMLElement>('[data-topic]') : null;
}

function isInTip(target: EventTarget | null): boolean {
  return target instanceof Node && shown !== null && shown.tip.contains(target);
}

function written(tag: string, className: string, text: string): HTMLElement {
  return Object.assign(document.createElement(tag), { className, textContent: text });
}

function hide(): void {
  clearTimeout(timer);
  shown?.stopFollowing();
  shown?.anchor.removeAttribute('aria-describedby');
  shown?.tip.remove();
  shown = null;
}

/** Below its topic if it fits there, or else above, and always within the window. */
async function place(anchor: HTMLElement, tip: HTMLElement): Promise<void> {
  const { x, y, middlewareData } = await computePosition(anchor, tip, {
    strategy: 'fixed',
    middleware: [
      offset(MARGIN / 2),
      flip({ padding: MARGIN, crossAxis: false }),
      shift({ padding: MARGIN, crossAxis: true }),
      hidden(),
    ],
  });
  if (shown?.tip !== tip) return;
  if (middlewareData.hide?.referenceHidden) hide();
  else Object.assign(tip.style, { left: `${x}px`, top: `${y}px` });
}

function show(anchor: HTMLElement): void {
  clearTimeout(timer);
  if (shown?.anchor === anchor) return;
  hide();
  const help = helpFor(anchor.dataset.topic ?? '');
  if (!help || !anchor.isConnected) return;
  const tip = Object.assign(written('div', 'topic-help', ''), { id: 'topic-help', role: 'tooltip' });
  tip.append(
    written('p', 'eyebrow', help.kind),
    written('p', 'topic-help-title', help.title),
    ...help.lines.map((line) => written('p', '', line)),
  );
  // A modal dialog makes all that is outside it inert.
  (anchor.closest('dialog, main') ?? document.body).append(tip);
  anchor.setAttribute('aria-describedby', tip.id);
  shown = { anchor, tip, stopFollowing: autoUpdate(anchor, tip, () => place(anchor, tip)) };
}

function onPointerOver({ target, pointerType }: PointerEvent): void {
  if (pointerType !== 'mouse') return;
  clearTimeout(timer);
  entered = topicAt(target);
  if (shown && shown.anchor !== entered && !isInTip(target) && !shown.anchor.matches(':focus-visible')) {
    timer = window.setTimeout(hide, HOVER_MS.close);
  }
}

/** A topic that the page has slid under a resting mouse stays shut, or its help would cover the next button. */
function onPointerMove(): void {
  if (!entered) return;
  clearTimeout(timer);
  timer = window.setTimeout(show, HOVER_MS.open, entered);
  entered = null;
}

function onClick({ target, pointerType }: PointerEvent): void {
  if (isInTip(target)) return;
  const anchor = topicAt(target);
  // A tap on a control is meant for the control, and a second tap on a topic puts its help away.
  if (!anchor || anchor.closest(CONTROLS) || (shown?.anchor === anchor && pointerType !== 'mouse')) hide();
  else show(anchor);
}

function onFocus({ target }: FocusEvent): void {
  const anchor = topicAt(target);
  if (anchor?.matches(':focus-visible')) show(anchor);
}

function onKeyDown(event: KeyboardEvent): void {
  if (event.key !== 'Escape' || !shown) return;
  // The dialog beneath stays open.
  event.preventDefault();
  event.stopPropagation();
  hide();
}

function listen(): void {
  listening = true;
  document.addEventListener('pointerover', onPointerOver);
  document.addEventListener('pointermove', onPointerMove);
  document.addEventListener('click', onClick, true);
  document.addEventListener('focusin', onFocus);
  document.addEventListener('focusout', ({ target }) => target === shown?.anchor && hide());
  document.addEventListener('keydown', onKeyDown, true);
}

/** A ref for an element with `data-topic`. */
export function explained(anchor: HTMLElement): () => void {
  if (!listening) listen();
  return () => {
    if (shown?.anchor === anchor) hide();
  };
}

/** The same, and a tab stop too, unless it is inside a control, which can hold none. */
export function explainedOnFocus(anchor: HTMLElement): () => void {
  if (!anchor.closest(CONTROLS)) anchor.tabIndex = 0;
  return explained(anchor);
}
