import workerUrl from './service-worker.ts?worker&url';

const REFUSED =
  'This browser has been told not to show notifications from this site. Allow them in its settings for the site, and come back.';

/** Why this browser cannot be sent notifications, or null if it can. */
export function whyNoPush(): string | null {
  if (!isSecureContext) {
    return 'Browsers allow notifications only over HTTPS, and this page came over plain HTTP. A webhook works either way.';
  }
  if (!('serviceWorker' in navigator && 'PushManager' in window && 'Notification' in window)) {
    return 'This browser does not offer notifications to web pages. A webhook works without them.';
  }
  return Notification.permission === 'denied' ? REFUSED : null;
}

/** One subscription serves every table on this server, so it is kept unless it is `dead` or made for another key. */
export async function subscribe(key: string, dead: boolean): Promise<PushSubscriptionJSON> {
  if ((await Notification.requestPermission()) !== 'granted') throw new Error('Notifications were not allowed.');
  try {
    await navigator.serviceWorker.register(workerUrl, { scope: '/' });
    const { pushManager } = await navigator.serviceWorker.ready;
    const old = await pushManager.getSubscription();
    if (old && (dead || keyOf(old) !== key)) await old.unsubscribe();
    return (await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key })).toJSON();
  } catch (cause) {
    throw new Error(`This browser could not sign up for notifications. ${cause instanceof Error ? cause.message : ''}`);
  }
}

function keyOf({ options: { applicationServerKey } }: PushSubscription): string {
  const bytes = new Uint8Array(applicationServerKey ?? new ArrayBuffer(0));
  return btoa(String.fromCharCode(...bytes))
    .replaceAll('+', '-')
    .replaceAll('/', '_')
    .replaceAll('=', '');
}
