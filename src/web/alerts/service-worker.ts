import type { PushPayload } from '../../protocol/alerts.ts';

// TypeScript's types for workers clash with those for pages, so the little that is needed is declared here.
interface WorkerEvents {
  push: { data: { json(): PushPayload } | null };
  pushsubscriptionchange: object;
  notificationclick: { notification: Notification };
}

declare const self: {
  registration: ServiceWorkerRegistration;
  clients: {
    matchAll(options: { includeUncontrolled: true }): Promise<{ url: string; focus(): Promise<unknown> }[]>;
    openWindow(url: string): Promise<unknown>;
  };
  addEventListener<Type extends keyof WorkerEvents>(
    type: Type,
    listener: (event: WorkerEvents[Type] & { waitUntil(work: Promise<unknown>): void }) => void,
  ): void;
};

self.addEventListener('push', (event) => {
  if (!event.data) return;
  const { title, body, url, tag } = event.data.json();
  // The path alone, as the seat's token is kept under this worker's origin, whatever the server calls itself.
  const data = new URL(url).pathname;
  // Without `renotify`, one that replaces an unread notification comes in silence.
  const options = { body, tag, data, icon: '/icon.svg', renotify: true };
  event.waitUntil(self.registration.showNotification(title, options));
});

// Only a page can give the tables a new subscription, since it alone can read the seats' tokens. Any page does.
self.addEventListener('pushsubscriptionchange', (event) => {
  const options = { body: 'Open Ides to go on getting alerts here.', tag: 'renew', data: '/', icon: '/icon.svg' };
  event.waitUntil(self.registration.showNotification('Your alerts need renewing', options));
});

self.addEventListener('notificationclick', (event) => {
  event.notification.close();
  event.waitUntil(showTable(event.notification.data));
});

async function showTable(path: string): Promise<unknown> {
  const pages = await self.clients.matchAll({ includeUncontrolled: true });
  return pages.find(({ url }) => new URL(url).pathname === path)?.focus() ?? self.clients.openWindow(path);
}
