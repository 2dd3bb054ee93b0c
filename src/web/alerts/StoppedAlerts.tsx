import { useEffect, useState } from 'react';
import type { AlertsSummary } from '../../protocol/alerts.ts';
import { readStored, store } from '../storage.ts';
import { Banner } from '../table/Banners.tsx';
import type { LiveTable } from '../table/useLiveTable.ts';
import { Button } from '../ui/Button.tsx';
import { useRequest } from '../useRequest.tsx';
import { notifyMe, pushIsLost, renewNotifications, standingOf, useOwnChannel } from './notified-tables.ts';
import { whyNoPush } from './push.ts';

const WORDS = {
  here: 'Notifications to this browser have stopped.',
  push: 'Notifications to another of your browsers have stopped. Turn them on again there, under Alerts.',
  webhook: 'Your webhook no longer exists, so it sends you no alerts. Add another under Alerts.',
};

function whatStopped(alerts: AlertsSummary, own: string | null, lost: boolean): keyof typeof WORDS | null {
  const standing = standingOf(own, alerts);
  return standing === 'dropped' || (standing === 'on' && lost) ? 'here' : (alerts.dropped?.kind ?? null);
}

/** Somebody who relies on alerts has no reason to open their dialog, so the table itself says when they have stopped. */
export function StoppedAlerts({ table: { state, token } }: { table: LiveTable }) {
  const key = `stopped-alerts.${state.table}`;
  const own = useOwnChannel(state.table);
  const lost = pushIsLost.useValue();
  const [dismissed, setDismissed] = useState(() => readStored(key));
  const { run, busy, failure } = useRequest();
  const stopped = state.alerts && whatStopped(state.alerts, own, lost);

  useEffect(() => {
    // The browser may have a new subscription already.
    if (stopped === 'here') void renewNotifications();
  }, [stopped]);

  useEffect(() => {
    if (stopped) store(key, dismissed);
    else if (dismissed) {
      store(key, null);
      setDismissed(null);
    }
  }, [key, stopped, dismissed]);

  if (!stopped || stopped === dismissed || state.outcome) return null;
  const obstacle = stopped === 'here' && whyNoPush();
  return (
    <Banner text={`${WORDS[stopped]} ${obstacle || ''}`}>
      {stopped === 'here' && !obstacle && (
        <Button disabled={busy} onClick={() => run(() => notifyMe(state, token))}>
          Turn them on again
        </Button>
      )}
      <Button look="quiet" onClick={() => setDismissed(stopped)}>
        Dismiss
      </Button>
      {failure}
    </Banner>
  );
}
